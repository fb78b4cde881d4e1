# Link loop-runner with any implementation of loop.h and run.h to get a program like loop-uv.
add_library(loop-runner STATIC runner/main.c runner/memory.c runner/real_time.c $<TARGET_OBJECTS:loop-node>)
target_link_libraries(loop-runner PUBLIC loop-engine)

file(GLOB uv_sources CONFIGURE_DEPENDS runner/*.c)
list(FILTER uv_sources EXCLUDE REGEX "/(main|memory|real_time)\\.c$")
add_executable(loop-uv ${uv_sources})
target_link_libraries(loop-uv loop-runner Libuv)
install(TARGETS loop-uv)
add_subdirectory(force)

if(SKBUILD) # What a wheel holds besides the package and its bin/. Paths are relative to the package.
  install(DIRECTORY ../cases ../oracle/host DESTINATION .)
  install(TARGETS loop-oracle loop-uv DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()
