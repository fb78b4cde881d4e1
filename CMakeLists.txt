cmake_minimum_required(VERSION 3.20)
project(loop-oracle VERSION 0.2.0 LANGUAGES C)

option(LOOP_SANITIZE "Build with ASan and UBSan" OFF)
include(CTest)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Otherwise CMake pads the search path with empty entries, which mean the current folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
set(CMAKE_INSTALL_RPATH $ORIGIN/../lib/loop-oracle)
# A wheel leaves out the component `development`.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)
add_compile_definitions(_GNU_SOURCE LOOP_VERSION="${PROJECT_VERSION}")
# A run is abandoned by longjmp out of QuickJS and out of a signal handler, which the fortified
# longjmp takes for an attack. Lists cast between an item and its first member.
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Werror -fno-strict-aliasing
                    -U_FORTIFY_SOURCE -UNDEBUG)
if(LOOP_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# import_library(TARGET HEADER LIBRARY [NOTICE...]): finds a library that is installed. The headers
# that hold its licence are installed among the notices.
function(import_library target header library)
  find_path(${target}_INCLUDE_DIR ${header} PATH_SUFFIXES ${library} REQUIRED)
  find_library(${target}_LIBRARY ${library} PATH_SUFFIXES ${library} REQUIRED)
  add_library(${target} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${${target}_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${${target}_INCLUDE_DIR})
  list(TRANSFORM ARGN PREPEND ${${target}_INCLUDE_DIR}/)
  install(FILES ${ARGN} DESTINATION share/loop-oracle/notices/${target})
endfunction()

# Shared libraries go with the programs, which find them by a relative path wherever they are moved.
function(bundle_library target soname)
  set(copy ${PROJECT_BINARY_DIR}/lib/loop-oracle/${soname})
  configure_file(${${target}_LIBRARY} ${copy} COPYONLY)
  install(PROGRAMS ${copy} DESTINATION lib/loop-oracle)
endfunction()

import_library(QuickJS quickjs.h quickjs quickjs.h)
import_library(Libmd sha2.h libmd.a md5.h sha1.h sha2.h)
import_library(Zlib zlib.h libz.a zlib.h)
import_library(Libuv uv.h uv uv.h)
import_library(Jansson jansson.h jansson jansson.h)
bundle_library(Libuv libuv.so.1)
bundle_library(Jansson libjansson.so.4)

# Jansson's header only refers to its licence, which is in the package that conda unpacked.
file(GLOB record ${Jansson_INCLUDE_DIR}/../conda-meta/jansson-*.json)
if(record)
  file(READ ${record} record)
  string(JSON package GET "${record}" extracted_package_dir)
endif()
find_file(Jansson_LICENCE NAMES LICENSE copyright NO_DEFAULT_PATH
          PATHS ${package}/info/licenses /usr/share/doc/libjansson4)
if(Jansson_LICENCE)
  install(FILES ${Jansson_LICENCE} DESTINATION share/loop-oracle/notices/Jansson)
elseif(SKBUILD)
  message(FATAL_ERROR "Jansson's licence was not found: give its path as Jansson_LICENCE")
endif()

add_subdirectory(reference)
add_subdirectory(oracle)
add_subdirectory(harness)
add_subdirectory(examples)
