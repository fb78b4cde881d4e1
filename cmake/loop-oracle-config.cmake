# For find_package(loop-oracle): gives the target loop-oracle::runner. See docs/c-loop.md.
get_filename_component(loop_prefix ${CMAKE_CURRENT_LIST_DIR}/../../.. ABSOLUTE)

if(NOT TARGET loop-oracle::runner)
  # Tells the program where Node's library is.
  set(loop_source ${CMAKE_CURRENT_BINARY_DIR}/loop-library-folder.c)
  file(CONFIGURE OUTPUT ${loop_source}
       CONTENT "const char loop_library_folder[] = \"${loop_prefix}/share/loop-oracle\";\n")
  # The first two call each other.
  set(loop_archives loop-runner loop-engine loop-runner loop-quickjs loop-llhttp md z)
  list(TRANSFORM loop_archives REPLACE "(.+)" "${loop_prefix}/lib/loop-oracle/lib\\1.a")
  add_library(loop-oracle::runner INTERFACE IMPORTED)
  set_target_properties(loop-oracle::runner PROPERTIES
    INTERFACE_SOURCES ${loop_source}
    INTERFACE_INCLUDE_DIRECTORIES ${loop_prefix}/include
    INTERFACE_LINK_LIBRARIES "${loop_archives};m;pthread")
endif()
