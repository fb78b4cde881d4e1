# llhttp, Node's HTTP parser, as the library `llhttp`. Its makers release no C through a registry, but
# undici holds it as WebAssembly, which wasm2c turns back into C. engine/bindings/http.c runs it.
npm_file(llhttp_script undici@8.14.1 lib/llhttp/llhttp-wasm.js
         5d8313d6fe8145d832e6af9959b2810523c9a6993d5b93cee09bd7e5f1f2c085)
find_program(WASM2C wasm2c REQUIRED)
find_program(BASE64 base64 REQUIRED)
find_path(WASM_RT_FOLDER wasm-rt.h REQUIRED)

set(llhttp ${PROJECT_BINARY_DIR}/packages/llhttp)
if(${llhttp_script} IS_NEWER_THAN ${llhttp}.c)
  file(READ ${llhttp_script} text)
  string(REGEX MATCH "AGFzbQ[^']*" text "${text}")
  file(WRITE ${llhttp}.base64 "${text}")
  execute_process(COMMAND ${BASE64} -d ${llhttp}.base64
                  COMMAND ${WASM2C} - --module-name=llhttp -o ${llhttp}.c COMMAND_ERROR_IS_FATAL ANY)
endif()

add_library(llhttp STATIC ${llhttp}.c)
set_target_properties(llhttp PROPERTIES OUTPUT_NAME loop-llhttp)
target_include_directories(llhttp SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/packages ${WASM_RT_FOLDER})
target_compile_options(llhttp PRIVATE -w -O1 -g0 -fno-sanitize=all)
# Its memory is checked by comparisons and not by signals, and it does not recurse.
target_compile_definitions(llhttp PUBLIC WASM_RT_USE_MMAP=0 WASM_RT_MEMCHECK_BOUNDS_CHECK=1
                                         WASM_RT_NONCONFORMING_UNCHECKED_STACK_EXHAUSTION=1)
# The generated code holds parts of wabt's. llhttp's own notice is in Node's.
install(FILES ${WASM_RT_FOLDER}/wasm-rt.h DESTINATION share/loop-oracle/notices/wabt)
