file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(noripan_tests ${sources})
target_include_directories(noripan_tests PRIVATE .)
target_link_libraries(noripan_tests PRIVATE noripan_app noripan_cli noripan_platform dep::doctest
                      dep::rapidcheck dep::json dep::x11)
target_compile_definitions(noripan_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
# Optimising the tests themselves would take longer than it saves.
target_compile_options(noripan_tests PRIVATE -O0)
add_dependencies(noripan_tests noripan)
set_property(SOURCE support/paths.cpp PROPERTY COMPILE_DEFINITIONS
             NORIPAN_PROGRAM="$<TARGET_FILE:noripan>" NORIPAN_SOURCE="${PROJECT_SOURCE_DIR}")

foreach(folder IN ITEMS architecture core games contract state cli ui app window)
  add_test(NAME ${folder} COMMAND noripan_tests "--source-file=*tests/${folder}/*")
  set_tests_properties(${folder} PROPERTIES TIMEOUT 900 FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()
set_tests_properties(contract PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
