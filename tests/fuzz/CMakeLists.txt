cmake_minimum_required(VERSION 4.4)
project(chainlab_fuzz C)

set(CHAINLAB_SANITIZE ON CACHE BOOL "")
add_compile_options(-fsanitize=fuzzer-no-link)
add_subdirectory(../../wasm core)
add_executable(fuzzer fuzzer.c)
target_link_libraries(fuzzer PRIVATE chainlab_core chainlab_flags)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
