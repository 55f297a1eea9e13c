# Builds the Python extension, the WebAssembly module and the page. ./run drives it in a checkout,
# and scikit-build-core for a wheel.
cmake_minimum_required(VERSION 4.4)

if(SKBUILD)
  set(CHAINLAB_PYTHON "${Python_EXECUTABLE}")
  set(package "${CMAKE_BINARY_DIR}/package")
else()
  find_program(CHAINLAB_PYTHON python3 REQUIRED)
  set(package "${CMAKE_SOURCE_DIR}/backend/chainlab")
endif()

foreach(tool tools binaryen compiler)
  execute_process(
    COMMAND "${CHAINLAB_PYTHON}" "${CMAKE_SOURCE_DIR}/scripts/toolchain.py" ${tool}
    OUTPUT_VARIABLE ${tool} OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
endforeach()
set(CMAKE_C_COMPILER "${compiler}" CACHE FILEPATH "")

project(chainlab C)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)

# The extension
add_subdirectory(wasm EXCLUDE_FROM_ALL)
add_library(extension MODULE backend/binding/module.c)
set_target_properties(extension PROPERTIES
  C_STANDARD 23 PREFIX "" OUTPUT_NAME _core SUFFIX .abi3.so LIBRARY_OUTPUT_DIRECTORY "${package}")
target_compile_definitions(extension PRIVATE Py_LIMITED_API=0x030F0000)
target_compile_options(extension PRIVATE -Wall -Wextra -Werror)
target_include_directories(extension SYSTEM PRIVATE "${tools}/include/python3.15")
target_include_directories(extension PRIVATE wasm/include)
target_link_libraries(extension PRIVATE chainlab_core m)
include(backend/binding/fingerprint.cmake)
if(APPLE)
  target_link_options(extension PRIVATE -undefined dynamic_lookup)
endif()

# The WebAssembly module: the same sources, in a build of their own under Emscripten
set(with_tools "${CMAKE_COMMAND}" -E env "PATH=${tools}/bin:$ENV{PATH}" "EM_BINARYEN_ROOT=${binaryen}")
set(wasm_build "${CMAKE_BINARY_DIR}/emscripten")
set(wasm_module "${CMAKE_SOURCE_DIR}/wasm/binding/generated/core.wasm")
add_custom_command(
  OUTPUT "${wasm_build}/CMakeCache.txt"
  COMMAND ${with_tools} emcmake "${CMAKE_COMMAND}" -S "${CMAKE_SOURCE_DIR}/wasm" -B "${wasm_build}"
          -G "${CMAKE_GENERATOR}" "-DCMAKE_MAKE_PROGRAM=${CMAKE_MAKE_PROGRAM}"
          -DCMAKE_BUILD_TYPE=Release --log-level=WARNING
  VERBATIM)
add_custom_target(wasm
  COMMAND ${with_tools} "${CMAKE_COMMAND}" --build "${wasm_build}"
  DEPENDS "${wasm_build}/CMakeCache.txt" BYPRODUCTS "${wasm_module}"
  COMMENT "Building the WebAssembly module" USES_TERMINAL VERBATIM)

# The page, with a copy of Swagger UI so that /docs works offline
set(installed_modules "${CMAKE_SOURCE_DIR}/node_modules/.package-lock.json")
add_custom_command(
  OUTPUT "${CMAKE_BINARY_DIR}/modules.stamp"
  COMMAND ${with_tools} npm ci --no-audit --no-fund --prefer-offline
  COMMAND "${CMAKE_COMMAND}" -E touch "${CMAKE_BINARY_DIR}/modules.stamp"
  DEPENDS package-lock.json BYPRODUCTS "${installed_modules}" WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}"
  COMMENT "Installing the page's packages" VERBATIM)
add_custom_target(modules DEPENDS "${CMAKE_BINARY_DIR}/modules.stamp")

# The TypeScript types of the core's calls, from the Python schema
file(GLOB schema_sources CONFIGURE_DEPENDS backend/chainlab/schema/*.py)
set(schema_document "${CMAKE_BINARY_DIR}/schema.json")
set(schema_types "${CMAKE_SOURCE_DIR}/wasm/binding/generated/schema.d.ts")
add_custom_command(
  OUTPUT "${schema_types}"
  COMMAND "${CMAKE_COMMAND}" -E chdir backend
          "${CHAINLAB_PYTHON}" -m chainlab.schema.json_schema "${schema_document}"
  COMMAND ${with_tools} npx json2ts --unreachableDefinitions
          --input "${schema_document}" --output "${schema_types}"
  DEPENDS ${schema_sources} "${CMAKE_BINARY_DIR}/modules.stamp"
  WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}" COMMENT "Generating the TypeScript types" VERBATIM)
add_custom_target(types DEPENDS "${schema_types}")
add_dependencies(types modules)

file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS frontend/src/* frontend/public/* wasm/data/*)
file(GLOB page_settings CONFIGURE_DEPENDS frontend/*.html wasm/binding/*.ts vite.config.* package.json)
set(swagger node_modules/swagger-ui-dist)
add_custom_command(
  OUTPUT "${package}/static/page/index.html"
  COMMAND ${with_tools} npm run --silent build
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${package}/static"
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${package}/static/swagger"
  COMMAND "${CMAKE_COMMAND}" -E copy ${swagger}/swagger-ui-bundle.js ${swagger}/swagger-ui.css
          ${swagger}/LICENSE "${package}/static/swagger"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory frontend/dist "${package}/static/page"
  DEPENDS ${page_sources} ${page_settings} "${wasm_module}" "${CMAKE_BINARY_DIR}/modules.stamp"
  WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}" COMMENT "Building the page" VERBATIM)
add_custom_target(page ALL DEPENDS "${package}/static/page/index.html")
add_dependencies(page wasm modules)

install(TARGETS extension DESTINATION chainlab)
install(DIRECTORY "${package}/static" DESTINATION chainlab)
