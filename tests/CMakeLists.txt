# Optimising the tests themselves would take longer than it saves.
add_compile_options(-Og)

# The property suite gets each game's samples without a list of its own.
file(GLOB sample_includes CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" games/*/samples.hpp)
list(TRANSFORM sample_includes REPLACE "games/(.+)/.*" "\\1::Game" OUTPUT_VARIABLE game_types)
list(JOIN game_types ", " game_types)
list(TRANSFORM sample_includes REPLACE "(.+)/.*" "#include \"\\0\"\n#include \"\\1/text/game.hpp\"")
list(JOIN sample_includes "\n" sample_includes)
configure_file(support/every_game.hpp.in every_game.hpp)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp games/*/*.cpp)
file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
if(WIN32)
  # These start processes or need X11 or RapidCheck. The tests in `wine` drive the real window.
  list(FILTER support EXCLUDE REGEX "/(desktop|ibus|portal|process|real_window|session_bus)\\.cpp$")
  list(FILTER tests EXCLUDE REGEX "/tests/(architecture|coding|promises|window|wine)/|/(processes|properties|sockets|terminal)_test")
  set(CMAKE_CROSSCOMPILING_EMULATOR wine)
else()
  set(linux_support dep::x11 dep::desktop)
  set(linux_tests dep::rapidcheck)
endif()

add_library(noripan_test_support STATIC ${support})
target_include_directories(noripan_test_support PUBLIC . "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(noripan_test_support PUBLIC noripan_app noripan_cli noripan_platform
                      PRIVATE dep::imgui dep::json dep::sodium ${linux_support})
add_dependencies(noripan_test_support noripan)
compile_in_groups(noripan_test_support "^()")
# Xlib's macros would break the files that follow it.
set_source_files_properties(support/desktop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# These solve a thousand puzzles each by brute force.
file(GLOB plain_solvers games/*/plain_*.cpp)
set_source_files_properties(${plain_solvers} PROPERTIES COMPILE_OPTIONS -O2)
target_compile_definitions(noripan_test_support PRIVATE
             NORIPAN_PROGRAM="$<TARGET_FILE:noripan>" NORIPAN_SOURCE="${PROJECT_SOURCE_DIR}")

add_executable(noripan_tests main.cpp ${tests})
target_link_libraries(noripan_tests PRIVATE noripan_test_support dep::doctest dep::json dep::sdl dep::stb
                      dep::sqlite dep::xlsx ${linux_tests})
target_compile_definitions(noripan_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
compile_in_groups(noripan_tests "^(games/)?")
target_precompile_headers(noripan_tests PRIVATE support/check.hpp support/headless.hpp)
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

function(add_folder_test name folder)
  add_test(NAME ${name} COMMAND noripan_tests "--source-file=*tests/${folder}/*" ${ARGN})
  set_tests_properties(${name} PROPERTIES TIMEOUT 1800 FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endfunction()

set(folders ${tests})
list(TRANSFORM folders REPLACE "^.*/tests/((games/)?[^/]+)/.*" "\\1")
list(REMOVE_DUPLICATES folders)
# packaging/windows/check runs that one.
list(REMOVE_ITEM folders wine)
foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME name)
  add_folder_test(${name} ${folder} --test-suite-exclude=reference)
  # Tests on outside data get entries of their own, so that ctest can report them as skipped.
  if(name MATCHES "^(cli|mines|omok|promises)$")
    add_folder_test(${name}-reference ${folder} --test-suite=reference)
    set_tests_properties(${name}-reference PROPERTIES SKIP_REGULAR_EXPRESSION "MESSAGE: Skipped:")
  endif()
endforeach()
if(WIN32)
  # The tests in `wine` run this beside the real window.
  add_executable(msaa_client main.cpp wine/msaa/checks.cpp wine/msaa/client.cpp)
  target_include_directories(msaa_client PRIVATE .)
  target_link_libraries(msaa_client PRIVATE noripan_os dep::doctest oleacc)
  return()
endif()

# A daily challenge goes by the local date.
set_tests_properties(promises promises-reference PROPERTIES ENVIRONMENT TZ=UTC)
set_tests_properties(contract PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)

# Debian's own Python, since pyatspi is Debian's package.
add_test(NAME reader COMMAND /usr/bin/python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/reader/games_test.py")
set_tests_properties(reader PROPERTIES TIMEOUT 600 ENVIRONMENT
  "NORIPAN_PROGRAM=$<TARGET_FILE:noripan>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tools/pictures")
