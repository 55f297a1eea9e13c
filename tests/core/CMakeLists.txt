cmake_minimum_required(VERSION 4.4)
project(chainlab_core_tests C)

set(CHAINLAB_SANITIZE ON CACHE BOOL "")
set(CHAINLAB_STRICT ON CACHE BOOL "")
add_subdirectory(../../wasm core)
add_executable(driver driver.c)
target_link_libraries(driver PRIVATE chainlab_core chainlab_flags)
