# Downloads from npm. They go to a cache that all builds share, and each file is checked by its hash.
if(DEFINED ENV{XDG_CACHE_HOME})
  set(default_cache $ENV{XDG_CACHE_HOME})
else()
  set(default_cache $ENV{HOME}/.cache)
endif()
set(LOOP_DOWNLOADS ${default_cache}/loop-oracle/downloads CACHE PATH "Where downloads are kept")

# The hash of a file; or for a folder, the hash of its files' hashes in the order of their names.
function(hash_of result path)
  if(IS_DIRECTORY ${path})
    file(GLOB files ${path}/*)
    foreach(file ${files})
      file(SHA256 ${file} one)
      string(APPEND all ${one})
    endforeach()
    string(SHA256 found ${all})
  else()
    file(SHA256 ${path} found)
  endif()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# npm_file(RESULT PACKAGE@VERSION FILE SHA256): sets RESULT to the path of a file or folder of a package.
# The package's licence comes with it, and is installed among the notices.
function(npm_file result package file hash)
  string(REGEX REPLACE "[@/]" "-" name ${package})
  set(folder ${LOOP_DOWNLOADS}/${name})
  set(path ${folder}/package/${file})
  file(LOCK ${folder} DIRECTORY GUARD FUNCTION)
  if(NOT EXISTS ${path}.${hash})
    message(NOTICE "downloading ${package}")
    find_program(NPM npm REQUIRED)
    get_filename_component(npm_folder ${NPM} DIRECTORY) # npm is a script, and needs its node.
    execute_process(
      COMMAND ${CMAKE_COMMAND} -E env "PATH=${npm_folder}:$ENV{PATH}" ${NPM} pack --prefer-offline
              --loglevel=error ${package}
      WORKING_DIRECTORY ${folder} OUTPUT_VARIABLE archive OUTPUT_STRIP_TRAILING_WHITESPACE
      COMMAND_ERROR_IS_FATAL ANY)
    file(ARCHIVE_EXTRACT INPUT ${folder}/${archive} DESTINATION ${folder}
         PATTERNS package/${file} package/[Ll][Ii][Cc][Ee]*)
    file(REMOVE ${folder}/${archive})
    hash_of(found ${path})
    if(NOT found STREQUAL hash)
      message(FATAL_ERROR "${file} of ${package} has the hash ${found}, not ${hash}")
    endif()
    file(TOUCH ${path}.${hash})
  endif()
  file(GLOB licences ${folder}/package/LICENSE* ${folder}/package/license*)
  install(FILES ${licences} DESTINATION share/loop-oracle/notices/${name})
  set(${result} ${path} PARENT_SCOPE)
endfunction()
