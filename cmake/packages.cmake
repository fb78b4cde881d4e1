# The npm packages that run inside the engine. Each becomes a module of oracle/host, which
# load('packages/NAME') gives.
set(package_modules)

# One text for a folder of CommonJS files that require only each other. Its exports are those of
# index.js, and `require` for the others.
function(join_folder result folder)
  set(joined "const global = globalThis, bodies = {}, made = {};\n")
  file(GLOB files ${folder}/*.js)
  list(FILTER files EXCLUDE REGEX "/cssparser\\.js$") # Unused, and it needs V8's RegExp.lastMatch.
  foreach(file ${files})
    get_filename_component(stem ${file} NAME_WLE)
    file(READ ${file} text)
    string(APPEND joined "bodies['./${stem}'] = function (module, exports) {${text}\n};\n")
  endforeach()
  string(APPEND joined [[
    function require(path) {
      const stem = path.replace(/\.js$/, '');
      if (!made[stem]) {
        made[stem] = { exports: {} };
        bodies[stem]?.(made[stem], made[stem].exports);
      }
      return made[stem].exports;
    }
    module.exports = { ...require('./index'), require };]])
  set(${result} "${joined}" PARENT_SCOPE)
endfunction()

# npm_module(NAME PACKAGE@VERSION FILE SHA256 [PRELUDE]): FILE is JSON, a folder as above, or
# CommonJS. If that requires anything, PRELUDE defines `require`.
function(npm_module name package file hash)
  npm_file(path ${package} ${file} ${hash})
  set(module ${PROJECT_BINARY_DIR}/packages/${name}.js)
  if(IS_DIRECTORY ${path})
    join_folder(text ${path})
  else()
    file(READ ${path} text)
  endif()
  if(file MATCHES "\\.json$")
    string(PREPEND text "module.exports = ")
  endif()
  file(WRITE ${module}.new "const { exports } = module; ${ARGN}; ${text}")
  configure_file(${module}.new ${module} COPYONLY)
  set(package_modules ${package_modules} packages/${name}=${module} PARENT_SCOPE)
endfunction()

npm_module(acorn acorn@8.19.2 dist/acorn.js 840268a5cb67a29a8a1e69db9fd1ed42bcb21f0ba9946c23e557c108247960dc)

# The parser of the URL standard.
set(url_require "const { require } = load('bindings/url/standard')")
npm_module(URL-impl whatwg-url@14.2.0 lib/URL-impl.js
           e4927e451391c7eddb3e8e644ae1a30ae1235b7556c5dffcaed43a0c90f5216a ${url_require})
npm_module(url-state-machine whatwg-url@14.2.0 lib/url-state-machine.js
           42b04c1134efa5940fcc87963fe38536befa98462cb0fd112ba4e92e2cd720d7 ${url_require})
npm_module(percent-encoding whatwg-url@14.2.0 lib/percent-encoding.js
           1a5beae2cbd7def6e7a58a1320a4673f4de07106081d68fafcb580ffb815fd78 ${url_require})
npm_module(infra whatwg-url@14.2.0 lib/infra.js
           91fbea02892661405243c59d70441718b92e405e3787ae3297e4ab36bc825bfa ${url_require})
npm_module(tr46 tr46@5.1.1 index.js
           dd2eae4174a287b5a081feba8c41dd85d713d8b5185b5e98313c7ffe83834646 ${url_require})
npm_module(regexes tr46@5.1.1 lib/regexes.js
           891f21489462424d90b2b028ff3f4900d45cfb7700ccf945a235d09f77c76bd0)
npm_module(statusMapping tr46@5.1.1 lib/statusMapping.js
           ab7f706a1e3e74f4efd276560bb50e15f71dd0b20f85e87e21d1c18259420064)
npm_module(mappingTable tr46@5.1.1 lib/mappingTable.json
           49c6079c1713c0561432acf010fa8d8c88d475e392eb6af0e3b795ca3be8edb5)
npm_module(punycode punycode@2.3.1 punycode.js
           6052a80eac47e46bd4de17ae0095e0192c336d3d7c387d292ad2176ebfc53d04)

npm_module(cjs-module-lexer cjs-module-lexer@2.3.0 lexer.js
           3e391b62b4aca827df5760313ab8e39440e119bcbd7c7bef124df165bafe441e)

# A page's tree, and the names that browsers have in their window.
npm_module(domino domino@2.1.8 lib b2d57b50f8fdde1f210a9436b50a22075120b75b3d576e8c8f1fc9a32a9e60ad)
npm_module(globals globals@17.16.0 globals.json 99ccb35d7c3c179790a3a20df8ec04a00f2849acd218ae0de25d38477e7415dd)
