# loop-node is Node's queues above loop.h; loop-model is loop.h itself, on the symbolic clock.
file(GLOB node_sources CONFIGURE_DEPENDS *.c node/*.c profiles/*.c)
add_library(loop-node STATIC ${node_sources})
target_include_directories(loop-node PUBLIC include)

file(GLOB model_sources CONFIGURE_DEPENDS model/*.c browser/*.c)
add_library(loop-model STATIC ${model_sources} $<TARGET_OBJECTS:loop-node>)
target_include_directories(loop-model PUBLIC include)
target_link_libraries(loop-model PUBLIC m)
set_source_files_properties(model/clock.c PROPERTIES COMPILE_OPTIONS -O3)

install(TARGETS loop-node loop-model DESTINATION lib COMPONENT development)
install(DIRECTORY include/loop DESTINATION include COMPONENT development)

if(BUILD_TESTING)
  import_library(Check check.h check)
  get_filename_component(check_folder ${Check_LIBRARY} DIRECTORY)
  file(GLOB test_sources CONFIGURE_DEPENDS tests/*.c)
  add_executable(reference-tests ${test_sources})
  target_link_libraries(reference-tests loop-model Check)
  set_target_properties(reference-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY .
                        INSTALL_RPATH ${check_folder})
  add_test(NAME reference COMMAND reference-tests)
endif()
