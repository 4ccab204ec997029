if(WIN32)
  set(other_system "posix|linux")
else()
  set(other_system windows)
endif()

# One library for each folder, and two for the games. tests/architecture checks every include.
function(layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "EXCEPT" "FOLDERS;LINK")
  if(NOT layer_FOLDERS)
    set(layer_FOLDERS ${name})
  endif()
  file(GLOB folders CONFIGURE_DEPENDS ${layer_FOLDERS})
  list(TRANSFORM folders APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
  list(FILTER sources EXCLUDE REGEX "/src/(os|platform)/(${other_system})/[^/]+$")
  if(layer_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "${layer_EXCEPT}")
  endif()
  add_library(noripan_${name} STATIC ${sources})
  target_include_directories(noripan_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(noripan_${name} ${layer_LINK})
  # By folder; among the games, all rules together, all solvers together, and so on.
  compile_in_groups(noripan_${name} "^(games/[^/]+/)?")
endfunction()

layer(base LINK PUBLIC dep::fmt dep::expected PRIVATE dep::csv dep::sodium dep::utf8proc)
layer(os LINK PUBLIC noripan_base PRIVATE dep::uchardet dep::sockets)
layer(net LINK PUBLIC noripan_os PRIVATE dep::beast dep::threads)
layer(toolkit LINK PUBLIC noripan_os PRIVATE dep::imgui dep::freetype dep::harfbuzz dep::stb dep::qr)
layer(console LINK PUBLIC noripan_os dep::json)
layer(table LINK PUBLIC noripan_toolkit noripan_console)
layer(tournament EXCEPT "/matching\\.cpp$" LINK PUBLIC noripan_table PRIVATE noripan_matching)
layer(room LINK PUBLIC noripan_tournament noripan_net dep::threads)
layer(coding LINK PUBLIC noripan_room)
layer(state LINK PUBLIC noripan_coding)
layer(store LINK PUBLIC noripan_state PRIVATE dep::sqlite)
layer(shell LINK PUBLIC noripan_state)
layer(cli LINK PUBLIC noripan_shell noripan_store PRIVATE dep::cli11)
layer(app LINK PUBLIC noripan_shell noripan_store dep::threads)
layer(platform EXCEPT "/atspi/" LINK PUBLIC noripan_toolkit
      PRIVATE noripan_shaders dep::imgui dep::sdl dep::opengl dep::desktop dep::threads)
# These build without ImGui, SDL, SQLite or any sentence.
layer(rules FOLDERS games/*/rules games/*/solver games/*/formats
      LINK PUBLIC noripan_os PRIVATE dep::xlsx)
layer(games EXCEPT "/games/[^/]+/(rules|solver|formats)/"
      LINK PUBLIC noripan_rules noripan_cli PRIVATE dep::sqlite dep::stb dep::threads)

# LEMON's headers call members of std::allocator that C++20 no longer has.
add_library(noripan_matching STATIC tournament/matching.cpp)
target_include_directories(noripan_matching PRIVATE .)
target_link_libraries(noripan_matching PRIVATE dep::lemon)
target_compile_definitions(noripan_matching PRIVATE LEMON_ONLY_TEMPLATES)
set_target_properties(noripan_matching PROPERTIES CXX_STANDARD 17)

# Apart from its words and subcommands, each game is compiled by itself.
get_target_property(files noripan_games SOURCES)
foreach(file IN LISTS files)
  if(NOT file MATCHES "/(text|cli)/[^/]+$" AND file MATCHES "/src/games/([^/]+)/")
    set_source_files_properties("${file}" PROPERTIES UNITY_GROUP "${CMAKE_MATCH_1}")
  endif()
endforeach()
# `all_games` is all that the shared code calls among the games.
target_link_libraries(noripan_table INTERFACE $<LINK_ONLY:noripan_games>)

# Makes files part of a layer, under their paths.
function(embed layer)
  file(GLOB texts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${ARGN})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${texts})
  foreach(file IN LISTS texts)
    file(READ "${file}" content)
    string(APPEND embedded "{\"${file}\", R\"file(${content})file\"},\n")
  endforeach()
  configure_file(${layer}/embedded.cpp.in ${layer}_files.cpp @ONLY)
  add_library(noripan_${layer}_files STATIC "${CMAKE_CURRENT_BINARY_DIR}/${layer}_files.cpp")
  target_link_libraries(noripan_${layer}_files PRIVATE noripan_net)
  target_link_libraries(noripan_${layer} PRIVATE noripan_${layer}_files)
endfunction()
embed(room room/page/* games/*/page/*)
embed(coding coding/harness/run.* games/*/code/*.in)

add_library(noripan_main OBJECT main.cpp)
target_link_libraries(noripan_main PUBLIC noripan_app noripan_cli noripan_platform)

# These are most of the build's time, and little of a frame's or a solver's.
foreach(name IN ITEMS os net console table tournament room coding games state store shell cli app main)
  target_compile_options(noripan_${name} PRIVATE ${NORIPAN_LIGHT_OPTIMISATION})
endforeach()

# With a check at every number, Omok's network is too slow for the tests to end.
if(NORIPAN_SANITIZE OR CMAKE_CXX_FLAGS_RELEASE MATCHES "-fsanitize")
  set_source_files_properties(
    games/omok/solver/network/evaluator.cpp games/omok/solver/network/spot_layers.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O2;-fno-sanitize=all;-U_GLIBCXX_ASSERTIONS")
endif()

# Each of these layers, and each game, would spend seconds on reading the same headers.
file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(noripan_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/headers.cpp")
target_include_directories(noripan_headers PRIVATE .)
target_link_libraries(noripan_headers PRIVATE dep::fmt dep::expected)
target_compile_options(noripan_headers PRIVATE ${NORIPAN_LIGHT_OPTIMISATION})
target_precompile_headers(noripan_headers PRIVATE table/table.hpp toolkit/ui.hpp <fmt/format.h>)
foreach(name IN ITEMS table tournament room coding games state store shell cli app main)
  target_precompile_headers(noripan_${name} REUSE_FROM noripan_headers)
endforeach()

# Xlib's macros would break other files that followed it.
set_source_files_properties(
  platform/graphics/display_scale.cpp platform/graphics/driver_preload.cpp
  platform/graphics/partial_swap.cpp
  platform/input/clipboard.cpp platform/input/event_clock.cpp platform/input/held_modifiers.cpp
  platform/input/swallowed_keys.cpp platform/input/x11_events.cpp platform/linux/file_dialog.cpp
  platform/linux/screen_reader.cpp
  PROPERTIES UNITY_GROUP x11)
# So would those of windows.h.
file(GLOB for_windows os/windows/*.cpp platform/windows/*.cpp)
set_source_files_properties(${for_windows} PROPERTIES UNITY_GROUP win32)

target_compile_definitions(noripan_console PUBLIC NORIPAN_VERSION="${PROJECT_VERSION}")

# Under the name pbrain-noripan the program is an Omok engine.
if(WIN32)
  # It goes by three names, so it is a library, and each name is a small launcher.
  file(CONFIGURE OUTPUT core.def CONTENT "EXPORTS\nnoripan_main=main\n")
  file(CONFIGURE OUTPUT launcher.cpp CONTENT [[
extern "C" int noripan_main(int argc, char** argv);
int main(int argc, char** argv) { return noripan_main(argc, argv); }
]])
  add_library(noripan_core SHARED "${CMAKE_CURRENT_BINARY_DIR}/core.def")
  target_link_libraries(noripan_core PRIVATE noripan_main)
  set_target_properties(noripan_core PROPERTIES PREFIX "" OUTPUT_NAME noripan-core)
  add_executable(noripan WIN32 "${CMAKE_CURRENT_BINARY_DIR}/launcher.cpp")
  target_link_libraries(noripan PRIVATE noripan_core)
  # A shell waits only for a console program, and takes noripan.com before noripan.exe.
  add_executable(noripan_com "${CMAKE_CURRENT_BINARY_DIR}/launcher.cpp")
  target_link_libraries(noripan_com PRIVATE noripan_core)
  set_target_properties(noripan_com PROPERTIES OUTPUT_NAME noripan SUFFIX .com ARCHIVE_OUTPUT_NAME noripan_com)
  add_custom_command(TARGET noripan_com POST_BUILD COMMAND "${CMAKE_COMMAND}" -E copy
                     $<TARGET_FILE:noripan_com> "${PROJECT_BINARY_DIR}/pbrain-noripan.exe")
else()
  add_executable(noripan)
  target_link_libraries(noripan PRIVATE noripan_main)
  file(CREATE_LINK noripan "${PROJECT_BINARY_DIR}/pbrain-noripan" SYMBOLIC)

  # The program loads this only for a screen reader.
  file(GLOB atspi CONFIGURE_DEPENDS platform/linux/atspi/*.cpp)
  add_library(noripan_atspi MODULE ${atspi})
  target_include_directories(noripan_atspi PRIVATE .)
  target_link_libraries(noripan_atspi PRIVATE dep::atk dep::threads)
  target_compile_options(noripan_atspi PRIVATE ${NORIPAN_LIGHT_OPTIMISATION})
  compile_in_groups(noripan_atspi "^()")
  set_target_properties(noripan_atspi PROPERTIES PREFIX "" OUTPUT_NAME noripan-atspi
                        CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  add_dependencies(noripan noripan_atspi)

  # X11 takes a window's icon from the program.
  file(READ ../packaging/icon.png icon HEX)
  string(REGEX REPLACE ".." "0x\\0," icon "${icon}")
  file(CONFIGURE OUTPUT icon.hpp CONTENT [[
#pragma once
#include <array>
inline constexpr auto icon_png = std::to_array<unsigned char>({${icon}});
]])
  target_include_directories(noripan_platform PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endif()
