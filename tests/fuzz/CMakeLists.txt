add_compile_options(-O0)

add_executable(write_corpus write_corpus.cpp ../games/mines/replay_files.cpp)
target_include_directories(write_corpus PRIVATE ..)
target_link_libraries(write_corpus PRIVATE noripan_rules)
add_executable(write_talks write_talks.cpp)
target_link_libraries(write_talks PRIVATE noripan_test_support)

# Only the fuzz preset can link them. The others compile them, so that they cannot rot.
foreach(name IN ITEMS game_file_fuzz foreign_file_fuzz roster_fuzz room_fuzz guest_fuzz)
  if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(${name} ${name}.cpp)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${name}.cpp)
  endif()
  target_link_libraries(${name} PRIVATE noripan_test_support)
endforeach()
