cmake_minimum_required(VERSION 3.25)
project(noripan VERSION 0.2.0 LANGUAGES CXX)

option(NORIPAN_TESTS "Build the tests" OFF)
option(NORIPAN_BENCHMARKS "Build the benchmarks, fuzz targets and tools beside the tests" OFF)
option(NORIPAN_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(NORIPAN_UNITY "Compile the files of each folder as one" ON)
set(NORIPAN_LIGHT_OPTIMISATION -O1 CACHE STRING "For the layers in which little time is spent")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# Ninja's default, more compilers than cores, only makes them wait for each other's memory.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
set_property(GLOBAL PROPERTY JOB_POOLS compile=${cores})
set(CMAKE_JOB_POOL_COMPILE compile)

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC reports the inactive members of every moved std::variant.
  add_compile_options(-Wno-maybe-uninitialized)
endif()
if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 NOMINMAX _POSIX_THREAD_SAFE_FUNCTIONS)
  # MinGW's GCC aligns its stack to only 16 bytes, but assumes 32 for wide vectors.
  add_compile_options(-Wa,-mbig-obj,-muse-unaligned-vector-move)
  # The stack is as deep as on Linux, for the solvers.
  add_link_options(-static -s -Wl,--stack,8388608)
endif()
if(NORIPAN_SANITIZE)
  # Without frame pointers ASan records a new, false stack for each allocation, and crawls.
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

# Compiles files as one if the pattern picks the same word from their paths. Their headers cost far
# more than their own lines, so this makes building and linting several times faster. Private names
# must differ within a namespace.
function(compile_in_groups target pattern)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE relative)
    string(REGEX MATCH "${pattern}([^/]+)" group "${relative}")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${CMAKE_MATCH_2}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${NORIPAN_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

include(GNUInstallDirs)
add_subdirectory(third_party)
add_subdirectory(shaders)
add_subdirectory(src)

if(NORIPAN_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(NORIPAN_BENCHMARKS)
    add_subdirectory(tests/bench)
    add_subdirectory(tests/fuzz)
    add_subdirectory(tools)
  endif()
endif()

if(WIN32)
  add_subdirectory(packaging/windows)
else()
  add_subdirectory(packaging)
endif()
