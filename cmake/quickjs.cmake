# Makes the target HookedQuickJS: a copy of QuickJS's archive in which the functions of
# oracle/engine/hooks.def can be called, and call our hooks.
#
# The engine knows the private structures of one build (oracle/engine/layout.h), so no other will do.
set(quickjs_hash 7a0ef55ff03cf3b90a9aef66f9e5e9fd12974553bbbd5a8860662dcff8518a99)
file(SHA256 ${QuickJS_LIBRARY} found)
if(NOT found STREQUAL quickjs_hash)
  message(FATAL_ERROR "${QuickJS_LIBRARY} is not the build of QuickJS that the engine is written "
                      "for: conda-forge's quickjs=2025.09.13=h280c20c_1, for linux-64")
endif()

set(hooks_file ${PROJECT_SOURCE_DIR}/oracle/engine/hooks.def)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${hooks_file})
file(STRINGS ${hooks_file} rows REGEX "^(HOOK|CALL)")
set(symbol_edits --globalize-symbol=find_line_num.isra.0)
foreach(row ${rows})
  string(REGEX MATCH "^(HOOK|CALL)\\(([A-Za-z0-9_]+)" row "${row}")
  list(APPEND symbol_edits --globalize-symbol=${CMAKE_MATCH_2})
  if(CMAKE_MATCH_1 STREQUAL HOOK)
    list(APPEND hooked ${CMAKE_MATCH_2})
    list(APPEND symbol_edits --add-symbol=hook_${CMAKE_MATCH_2}=.text.${CMAKE_MATCH_2}:0,weak,function)
  endif()
endforeach()

add_executable(hook-object build-tools/hook.c)
set_target_properties(hook-object PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
set(hooked_archive ${CMAKE_CURRENT_BINARY_DIR}/libloop-quickjs.a)
add_custom_command(
  OUTPUT ${hooked_archive}
  COMMAND ${CMAKE_AR} x ${QuickJS_LIBRARY} quickjs.o
  COMMAND ${CMAKE_OBJCOPY} ${symbol_edits} quickjs.o
  COMMAND hook-object quickjs.o ${hooked}
  COMMAND ${CMAKE_COMMAND} -E copy ${QuickJS_LIBRARY} ${hooked_archive}
  COMMAND ${CMAKE_AR} rs ${hooked_archive} quickjs.o
  DEPENDS hook-object ${hooks_file} VERBATIM)
add_custom_target(hook-quickjs DEPENDS ${hooked_archive})
add_library(HookedQuickJS STATIC IMPORTED GLOBAL)
set_target_properties(HookedQuickJS PROPERTIES IMPORTED_LOCATION ${hooked_archive}
                      INTERFACE_INCLUDE_DIRECTORIES ${QuickJS_INCLUDE_DIR})
add_dependencies(HookedQuickJS hook-quickjs)
