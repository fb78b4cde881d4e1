add_executable(compile-builtins build-tools/compile.c)
target_link_libraries(compile-builtins QuickJS m pthread)
set_target_properties(compile-builtins PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)

file(GLOB_RECURSE builtin_files CONFIGURE_DEPENDS host/*.js)
foreach(file ${builtin_files})
  file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR}/host ${file})
  string(REGEX REPLACE "\\.js$" "" name ${name})
  list(APPEND builtins ${name}=${file})
endforeach()
include(../cmake/acorn.cmake)
list(APPEND builtin_files ${ACORN_MODULE})
list(APPEND builtins acorn=${ACORN_MODULE})
add_custom_command(OUTPUT builtins.c COMMAND compile-builtins builtins.c ${builtins}
                   DEPENDS compile-builtins ${builtin_files} VERBATIM)

file(GLOB engine_sources CONFIGURE_DEPENDS engine/*.c)
add_library(loop-engine STATIC ${engine_sources} builtins.c)
target_include_directories(loop-engine PUBLIC engine ../reference/include)
target_link_libraries(loop-engine PUBLIC QuickJS m pthread)
# engine/errors.c takes the place of a few of QuickJS's functions.
target_link_options(loop-engine PUBLIC LINKER:--allow-multiple-definition LINKER:--gc-sections)

file(GLOB oracle_sources CONFIGURE_DEPENDS replay/*.c explore/*.c queries/*.c cli/*.c)
add_executable(loop-oracle ${oracle_sources})
target_include_directories(loop-oracle PRIVATE replay explore queries)
target_link_libraries(loop-oracle loop-engine loop-model Jansson)
install(TARGETS loop-oracle)
