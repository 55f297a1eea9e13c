cmake_minimum_required(VERSION 4.4)
project(chainlab_bench C)

set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
set(CHAINLAB_STRICT ON CACHE BOOL "")
add_subdirectory(../../wasm core)
add_executable(timer timer.c plain_search.c)
target_link_libraries(timer PRIVATE chainlab_core chainlab_flags)
