# A project of its own: cmake -S examples -B out -DCMAKE_PREFIX_PATH=<where Warren is installed>
cmake_minimum_required(VERSION 3.21)
project(warren_examples C CXX)

if(NOT TARGET warren::warren)
  find_package(warren 1.0 REQUIRED)
endif()

add_executable(example-cpp example.cpp)
target_link_libraries(example-cpp PRIVATE warren::warren)

add_executable(example-c example.c)
target_link_libraries(example-c PRIVATE warren::c)
