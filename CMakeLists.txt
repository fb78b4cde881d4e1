cmake_minimum_required(VERSION 3.20)
project(loop-oracle VERSION 0.1.0 LANGUAGES C)

option(LOOP_SANITIZE "Build with ASan and UBSan" OFF)
include(CTest)
include(GNUInstallDirs)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Otherwise CMake pads the search path with empty entries, which mean the current folder.
set(CMAKE_BUILD_WITH_INSTALL_RPATH ON)
add_compile_definitions(_GNU_SOURCE LOOP_VERSION="${PROJECT_VERSION}")
# A run is abandoned by longjmp out of QuickJS and out of a signal handler, which the fortified
# longjmp takes for an attack. Lists cast between an item and its first member.
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Werror -fno-strict-aliasing
                    -U_FORTIFY_SOURCE -UNDEBUG)
if(LOOP_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# import_library(TARGET HEADER LIBRARY): finds a library that is installed.
function(import_library target header library)
  find_path(${target}_INCLUDE_DIR ${header} PATH_SUFFIXES ${library} REQUIRED)
  find_library(${target}_LIBRARY ${library} PATH_SUFFIXES ${library} REQUIRED)
  add_library(${target} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${${target}_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${${target}_INCLUDE_DIR})
  # Not INSTALL_RPATH_USE_LINK_PATH, which leaves out folders in the source tree, such as ./.env.
  get_filename_component(folder ${${target}_LIBRARY} DIRECTORY)
  if(NOT folder IN_LIST CMAKE_C_IMPLICIT_LINK_DIRECTORIES AND NOT ${target}_LIBRARY MATCHES "\\.a$")
    set(CMAKE_INSTALL_RPATH ${CMAKE_INSTALL_RPATH} ${folder} PARENT_SCOPE)
  endif()
endfunction()

import_library(QuickJS quickjs.h quickjs)
import_library(Jansson jansson.h jansson)
import_library(Libmd sha2.h libmd.a)
import_library(Zlib zlib.h libz.a)
# These two are linked in. Their headers hold their licences.
install(FILES ${Libmd_INCLUDE_DIR}/md5.h ${Libmd_INCLUDE_DIR}/sha1.h ${Libmd_INCLUDE_DIR}/sha2.h
        DESTINATION share/loop-oracle/notices/libmd)
install(FILES ${Zlib_INCLUDE_DIR}/zlib.h DESTINATION share/loop-oracle/notices/zlib)
import_library(Libuv uv.h uv)
if(BUILD_TESTING)
  import_library(Check check.h check)
endif()

add_subdirectory(reference)
add_subdirectory(oracle)
add_subdirectory(harness)
add_subdirectory(examples)
