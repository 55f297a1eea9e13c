# Hashes the core's sources and data into core_fingerprint.txt, which module.c embeds. Builds of the
# same sources give the same results, whatever the compiler or the directory.
file(GLOB_RECURSE core_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_SOURCE_DIR}"
     wasm/include/*.h wasm/src/*.[ch] wasm/src/*.def wasm/data/*.json wasm/data/*.txt)
set(checksums "${CMAKE_BINARY_DIR}/core_checksums.txt")
set(fingerprint "${CMAKE_BINARY_DIR}/core_fingerprint.txt")
add_custom_command(
  OUTPUT "${fingerprint}"
  COMMAND "${CMAKE_COMMAND}" -E sha256sum ${core_files} > "${checksums}"
  COMMAND "${CMAKE_COMMAND}" -E sha256sum "${checksums}" > "${fingerprint}"
  DEPENDS ${core_files} WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}"
  COMMENT "Fingerprinting the core" VERBATIM)
set_source_files_properties(backend/binding/module.c PROPERTIES OBJECT_DEPENDS "${fingerprint}")
target_compile_definitions(extension PRIVATE FINGERPRINT_FILE="${fingerprint}")
