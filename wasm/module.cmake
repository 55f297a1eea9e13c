# Links two ES modules into wasm/binding/generated, each with its .wasm beside it: `core` has every
# call, and the smaller `starter` only those that the first page needs.
set(features -msimd128 -sSUPPORT_LONGJMP=wasm)
target_compile_options(chainlab_core PRIVATE ${features})

set(exports malloc free chainlab_open chainlab_close chainlab_set_budget chainlab_set_cancel_flag
            chainlab_set_progress_callback chainlab_limit_vectors chainlab_call chainlab_get_response chainlab_get_response_length)
list(TRANSFORM exports PREPEND _)
list(JOIN exports , exports)

function(add_module name)
  add_executable(${name}_module src/api/chainlab.c)
  target_link_libraries(${name}_module PRIVATE chainlab_core chainlab_flags)
  target_compile_options(${name}_module PRIVATE ${features} -Os)
  set_target_properties(${name}_module PROPERTIES OUTPUT_NAME ${name} SUFFIX .mjs
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}/binding/generated")
  target_link_options(${name}_module PRIVATE
    ${features} -O3 --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=1MB -sMALLOC=emmalloc
    -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=HEAPU8,addFunction)
endfunction()
add_module(core)

# The starter sees a shorter calls.def, so the linker leaves out what only the other calls need.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS binding/starter-calls.json)
file(READ binding/starter-calls.json starter_calls)
string(REGEX MATCHALL "[a-z_]+" starter_calls "${starter_calls}")
list(TRANSFORM starter_calls REPLACE ".+" "CALL(\\0)")
list(JOIN starter_calls "\n" starter_calls)
file(CONFIGURE OUTPUT starter/calls.def CONTENT "${starter_calls}\n")
add_module(starter)
target_sources(starter_module PRIVATE binding/starter.c)
target_link_options(starter_module PRIVATE LINKER:--wrap=best_recode,--wrap=custom_chain_decode)
target_include_directories(starter_module BEFORE PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/starter")

# The page must download little before its first chain. Only the vector kernels and the recoders'
# word loops keep -O3, and code that runs once a request is built for size alone.
target_compile_options(chainlab_core PRIVATE -Os)
file(GLOB hot CONFIGURE_DEPENDS src/arithmetic/integer.c src/arithmetic/kleinian.c src/input/numeral.c
     src/input/scalar.c src/api/decode/scalar.c src/support/scanner.c src/methods/recoder.c src/methods/koblitz/*.c
     src/methods/pair/*.c src/methods/recode/*.c src/methods/search/approximation.c
     src/methods/search/dag_bucket.c src/methods/search/greedy.c src/methods/search/tree.c
     src/methods/best/main_chain.c)
file(GLOB_RECURSE cold CONFIGURE_DEPENDS src/analysis/*.c src/api/*.c src/codegen/*.c
     src/experiment/*.c src/group/formula/*.c src/input/*.c src/report/*.c src/cost/derivation.c
     src/cost/model*.c src/cost/config.c src/methods/*_trace.c src/cost/program_cost.c
     src/methods/comparison.c src/methods/options.c src/methods/registry.c src/ir/multiples.c)
list(FILTER cold EXCLUDE REGEX "/(batch|chunk|histogram|parse|sampler|statistics|value|writer)\\.c$")
set_source_files_properties(${cold} PROPERTIES COMPILE_OPTIONS -Oz)
set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -O3)
