# Optimising the tests themselves would take longer than it saves.
add_compile_options(-O0)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(noripan_test_support STATIC ${support})
target_include_directories(noripan_test_support PUBLIC .)
target_link_libraries(noripan_test_support PUBLIC noripan_app noripan_cli noripan_platform
                      PRIVATE dep::imgui dep::json dep::sodium dep::x11)
add_dependencies(noripan_test_support noripan)
compile_by_folder(noripan_test_support)
# Xlib's macros would break the files that follow it.
set_source_files_properties(support/desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(noripan_test_support PRIVATE
             NORIPAN_PROGRAM="$<TARGET_FILE:noripan>" NORIPAN_SOURCE="${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(noripan_tests main.cpp ${tests})
target_link_libraries(noripan_tests PRIVATE noripan_test_support dep::doctest dep::rapidcheck dep::json dep::sdl dep::stb
                      dep::sqlite)
target_compile_definitions(noripan_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
compile_by_folder(noripan_tests)

function(add_folder_test name folder)
  add_test(NAME ${name} COMMAND noripan_tests "--source-file=*tests/${folder}/*" ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 900 FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endfunction()

foreach(folder IN ITEMS architecture core contract state store ui app window)
  add_folder_test(${folder} ${folder})
endforeach()
# Tests on outside data get entries of their own, so that ctest can report them as skipped.
foreach(folder IN ITEMS games cli promises)
  add_folder_test(${folder} ${folder} --test-suite-exclude=reference)
  add_folder_test(${folder}-reference ${folder} --test-suite=reference)
  set_tests_properties(${folder}-reference PROPERTIES SKIP_REGULAR_EXPRESSION "MESSAGE: Skipped:")
endforeach()
# A daily challenge goes by the local date.
set_tests_properties(promises promises-reference PROPERTIES ENVIRONMENT TZ=UTC)
set_tests_properties(contract PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE noripan_test_support)
endforeach()
target_link_libraries(soak_bench PRIVATE dep::imgui dep::sqlite)

# Every build compiles the fuzz targets, so that they cannot rot; only the fuzz preset links them.
add_library(fuzz_code OBJECT fuzz/game_file_fuzz.cpp fuzz/foreign_file_fuzz.cpp)
target_link_libraries(fuzz_code PRIVATE noripan_store noripan_text)

add_executable(write_corpus fuzz/write_corpus.cpp support/replay_files.cpp)
target_include_directories(write_corpus PRIVATE .)
target_link_libraries(write_corpus PRIVATE noripan_games dep::fmt)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  foreach(name IN ITEMS game_file_fuzz foreign_file_fuzz)
    add_executable(${name} fuzz/${name}.cpp)
    target_link_libraries(${name} PRIVATE noripan_store noripan_text)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
