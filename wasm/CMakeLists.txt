cmake_minimum_required(VERSION 4.4)
project(chainlab_core C)

option(CHAINLAB_SANITIZE "Build with assertions, ASan and UBSan" OFF)
option(CHAINLAB_STRICT "Treat warnings as errors" OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CHAINLAB_SANITIZE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# What every part of the core is compiled with.
add_library(chainlab_flags INTERFACE)
target_include_directories(chainlab_flags INTERFACE include src "${CMAKE_CURRENT_BINARY_DIR}")
# Without contraction, every target rounds alike.
target_compile_options(chainlab_flags INTERFACE -std=c23 -ffp-contract=off -fvisibility=hidden
  -Wall -Wextra -Wshadow -Wstrict-prototypes -Wvla -Wno-missing-field-initializers
  $<$<BOOL:${CHAINLAB_STRICT}>:-Werror> $<$<BOOL:${EMSCRIPTEN}>:-msimd128>)
if(CHAINLAB_SANITIZE)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_options(chainlab_flags INTERFACE -O1 -g1 ${sanitizers})
  target_compile_definitions(chainlab_flags INTERFACE CHAINLAB_SANITIZE)
  target_link_options(chainlab_flags INTERFACE ${sanitizers})
endif()
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
if(EMSCRIPTEN)
  set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
endif()

file(GLOB_RECURSE data CONFIGURE_DEPENDS data/*)
if(EMSCRIPTEN) # the page loads a study when it needs one
  list(FILTER data EXCLUDE REGEX "/studies/[^/]+$")
endif()
list(TRANSFORM data REPLACE "^.*/([^/]+)/([^/]+)\\.[a-z]+$"
     "{\"\\1\", \"\\2\", (const char *)(const unsigned char[]){\n#embed \"\\0\"\n, 0}},")
list(JOIN data "\n" data)
file(CONFIGURE OUTPUT data_files.def CONTENT "${data}\n")

file(GLOB calls CONFIGURE_DEPENDS src/api/calls/*.c)
list(TRANSFORM calls REPLACE ".*/([a-z_]+)\\.c$" "CALL(\\1)")
list(JOIN calls "\n" calls)
file(CONFIGURE OUTPUT calls.def CONTENT "${calls}\n")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
set(kernels ${sources})
list(FILTER kernels INCLUDE REGEX "_kernel\\.c$")
list(FILTER sources EXCLUDE REGEX "_kernel\\.c$")
add_library(chainlab_core STATIC ${sources})
target_include_directories(chainlab_core PUBLIC include)
target_link_libraries(chainlab_core PRIVATE chainlab_flags PUBLIC m)

# Each *_kernel.c is compiled once per vector width; see base/kernel.h.
function(add_kernels bytes)
  if(kernels)
    add_library(chainlab_kernels_${bytes} OBJECT ${kernels})
    target_link_libraries(chainlab_kernels_${bytes} PRIVATE chainlab_flags)
    target_compile_definitions(chainlab_kernels_${bytes} PRIVATE VECTOR_BYTES=${bytes})
    # Clang's `flatten` inlines one level only; the threshold inlines the rest.
    target_compile_options(chainlab_kernels_${bytes} PRIVATE ${ARGN}
      "$<$<AND:$<C_COMPILER_ID:Clang,AppleClang>,$<CONFIG:Release>>:SHELL:-mllvm -inline-threshold=2000>")
    target_sources(chainlab_core PRIVATE $<TARGET_OBJECTS:chainlab_kernels_${bytes}>)
  endif()
endfunction()
add_kernels(16)
if(NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  target_compile_definitions(chainlab_flags INTERFACE CHAINLAB_WIDE_VECTORS)
  add_kernels(32 -march=x86-64-v3)
  add_kernels(64 -march=x86-64-v4 -mprefer-vector-width=512)
endif()

if(EMSCRIPTEN)
  include(module.cmake)
endif()
