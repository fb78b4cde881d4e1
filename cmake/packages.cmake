# The npm packages that run inside the engine. Each becomes a module of oracle/host, which
# load('packages/NAME') gives.
set(package_modules)

# npm_module(NAME PACKAGE@VERSION FILE SHA256 [PRELUDE]): FILE is CommonJS, and requires nothing.
function(npm_module name package file hash)
  npm_file(path ${package} ${file} ${hash})
  set(module ${PROJECT_BINARY_DIR}/packages/${name}.js)
  file(READ ${path} text)
  file(WRITE ${module}.new "const { exports } = module; ${ARGN}; ${text}")
  configure_file(${module}.new ${module} COPYONLY)
  set(package_modules ${package_modules} packages/${name}=${module} PARENT_SCOPE)
endfunction()

npm_module(acorn acorn@8.19.2 dist/acorn.js 840268a5cb67a29a8a1e69db9fd1ed42bcb21f0ba9946c23e557c108247960dc)
