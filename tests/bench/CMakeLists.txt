# Only the program's own code is timed.
add_compile_options(-O0)

file(GLOB benchmarks CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  add_executable(${name} "${source}")
  target_link_libraries(${name} PRIVATE noripan_test_support)
endforeach()
target_link_libraries(soak_bench PRIVATE dep::imgui dep::sqlite)
