# Link loop-runner with any implementation of loop.h and run.h to get a program like loop-uv.
add_library(loop-runner STATIC runner/main.c runner/memory.c runner/real_time.c $<TARGET_OBJECTS:loop-node>)
target_link_libraries(loop-runner PUBLIC loop-engine)
install(TARGETS loop-runner DESTINATION lib/loop-oracle COMPONENT development)
install(FILES ../cmake/loop-oracle-config.cmake DESTINATION lib/cmake/loop-oracle COMPONENT development)
if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR) # The program is then built in another folder.
  file(CONFIGURE OUTPUT folder.c
       CONTENT "const char loop_library_folder[] = \"${PROJECT_BINARY_DIR}/share/loop-oracle\";\n")
  target_sources(loop-runner INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/folder.c)
  add_dependencies(loop-runner library-node24)
endif()

file(GLOB uv_sources CONFIGURE_DEPENDS runner/*.c)
list(FILTER uv_sources EXCLUDE REGEX "/(main|memory|real_time)\\.c$")
add_executable(loop-uv ${uv_sources})
target_link_libraries(loop-uv loop-runner Libuv)
install(TARGETS loop-uv DESTINATION bin)
add_subdirectory(force)

install(DIRECTORY ../cases DESTINATION share/loop-oracle)
