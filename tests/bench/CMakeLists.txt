find_package(benchmark REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(squall-benchmarks ${sources})
target_link_libraries(squall-benchmarks PRIVATE viewer test_support benchmark::benchmark_main)
