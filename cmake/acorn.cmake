# Sets ACORN_MODULE to acorn, the JavaScript parser, in the form of a built-in module.
#
# An installed copy is used if there is one: -DLOOP_ACORN=FILE, npm's global folder under a prefix,
# or Debian's node-acorn. Otherwise npm installs the pinned version into the build folder.
set(ACORN_VERSION 8.19.2)
set(acorn_prefix ${PROJECT_BINARY_DIR}/acorn)

macro(find_acorn)
  find_file(LOOP_ACORN acorn.js DOC "acorn's dist/acorn.js"
            HINTS ${acorn_prefix} ${CMAKE_PREFIX_PATH} PATHS /usr/local /usr
            PATH_SUFFIXES node_modules/acorn/dist lib/node_modules/acorn/dist
                          share/nodejs/acorn/dist NO_DEFAULT_PATH)
endmacro()

find_acorn()
find_program(NPM npm)
if(NOT LOOP_ACORN AND NPM)
  # npm is a script, and needs the node beside it.
  get_filename_component(npm_folder ${NPM} DIRECTORY)
  execute_process(
    COMMAND ${CMAKE_COMMAND} -E env "PATH=${npm_folder}:$ENV{PATH}" ${NPM} install --no-save
            --no-audit --no-fund --ignore-scripts --prefer-offline --prefix ${acorn_prefix}
            acorn@${ACORN_VERSION}
    OUTPUT_QUIET ERROR_VARIABLE npm_errors)
  find_acorn()
endif()
if(NOT LOOP_ACORN)
  message(FATAL_ERROR "acorn was not found: install npm or Debian's node-acorn, "
                      "or pass -DLOOP_ACORN=path/to/acorn.js\n${npm_errors}")
endif()

set(ACORN_MODULE ${acorn_prefix}/module.js)
file(READ ${LOOP_ACORN} acorn_text)
file(WRITE ${ACORN_MODULE}.new
     "const { exports } = module, RegExp = load('language/late-regexp'); ${acorn_text}")
configure_file(${ACORN_MODULE}.new ${ACORN_MODULE} COPYONLY)
