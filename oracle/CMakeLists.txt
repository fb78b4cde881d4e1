include(../cmake/quickjs.cmake)
include(../cmake/npm.cmake)
include(../cmake/packages.cmake)
include(../cmake/llhttp.cmake)

add_executable(compile-builtins build-tools/compile.c)
target_link_libraries(compile-builtins QuickJS m pthread)
set_target_properties(compile-builtins PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)

file(GLOB_RECURSE host_files CONFIGURE_DEPENDS host/*.js)
set(builtins ${package_modules})
foreach(file ${host_files})
  file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR}/host ${file})
  string(REGEX REPLACE "\\.js$" "" name ${name})
  list(APPEND builtins ${name}=${file})
endforeach()
list(TRANSFORM builtins REPLACE "^.*=" "" OUTPUT_VARIABLE builtin_files)
add_custom_command(OUTPUT builtins.c COMMAND compile-builtins builtins.c ${builtins}
                   DEPENDS compile-builtins ${builtin_files} VERBATIM)

# A library file holds what these files make of Node's code, so their hash names its format.
file(GLOB packing_files CONFIGURE_DEPENDS host/library/pack.js host/library/extract.js
     host/language/rewrite.js host/language/rewrite-async.js host/language/rewrite-using.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${packing_files})
foreach(file ${packing_files})
  file(SHA256 ${file} hash)
  string(SHA256 library_format "${library_format}${hash}")
endforeach()
string(SUBSTRING ${library_format} 0 12 library_format)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS engine/*.c)
add_library(loop-engine STATIC ${engine_sources} builtins.c)
target_include_directories(loop-engine PUBLIC engine ../reference/include)
target_link_libraries(loop-engine PUBLIC loop-node HookedQuickJS m pthread)
target_link_libraries(loop-engine PRIVATE llhttp Libmd Zlib)
target_link_options(loop-engine PUBLIC LINKER:--gc-sections)
set_source_files_properties(engine/heap/heap.c engine/heap/cells.c PROPERTIES COMPILE_OPTIONS -O3)
set_source_files_properties(engine/library.c PROPERTIES COMPILE_DEFINITIONS
                            LOOP_LIBRARY_FORMAT="${library_format}")

# An image holds addresses of the executable, which must therefore be the same in every run.
file(GLOB oracle_sources CONFIGURE_DEPENDS replay/*.c explore/*.c queries/*.c cli/*.c)
add_executable(loop-oracle ${oracle_sources})
target_include_directories(loop-oracle PRIVATE replay explore queries)
target_compile_options(loop-oracle PRIVATE -fno-pie)
target_link_options(loop-oracle PRIVATE -no-pie LINKER:--build-id)
target_link_libraries(loop-oracle loop-engine loop-model Jansson)
install(TARGETS loop-oracle DESTINATION bin)
install(TARGETS loop-engine llhttp DESTINATION lib/loop-oracle COMPONENT development)
install(FILES ${hooked_archive} ${Libmd_LIBRARY} ${Zlib_LIBRARY} DESTINATION lib/loop-oracle
        COMPONENT development)

include(../cmake/libraries.cmake)
