cmake_minimum_required(VERSION 3.16)
project(FirstDay LANGUAGES C)

find_package(Bogatyri 0.1 REQUIRED)

add_executable(first_day first_day.c)
target_link_libraries(first_day PRIVATE Bogatyri::bogatyri)

add_executable(first_day_static first_day.c)
target_link_libraries(first_day_static PRIVATE Bogatyri::static)
