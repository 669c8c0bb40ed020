find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(faulty_driver MODULE support/faulty_driver.cpp)
target_include_directories(faulty_driver SYSTEM PRIVATE ${OpenCL_INCLUDE_DIRS})
target_compile_definitions(faulty_driver PRIVATE CL_TARGET_OPENCL_VERSION=120)

set(support support/own_walls.cpp support/runs.cpp support/suite.cpp support/walls.cpp)
set(paths BRICKLAYER_SOURCE_DIR="${PROJECT_SOURCE_DIR}" BRICKLAYER_FAULTY_DRIVER="$<TARGET_FILE:faulty_driver>")

file(GLOB sources CONFIGURE_DEPENDS proof/*.cpp)
bricklayer_library(bricklayer_proof ${sources})

file(GLOB_RECURSE suites CONFIGURE_DEPENDS *_test.cpp)
add_executable(bricklayer_tests ${suites} ${support} ui/window_driver.h)
set_target_properties(bricklayer_tests PROPERTIES AUTOMOC ON)
target_link_libraries(bricklayer_tests PRIVATE bricklayer_proof bricklayer_ui Qt6::Test)
target_compile_definitions(bricklayer_tests PRIVATE ${paths})
target_compile_options(bricklayer_tests PRIVATE -O1)  # Quicker to build.
add_dependencies(bricklayer_tests bricklayer faulty_driver)
foreach(suite IN LISTS suites)
    string(REGEX REPLACE ".*/(.*)_test.cpp" "\\1" name ${suite})
    add_test(NAME ${name} COMMAND bricklayer_tests ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()
set_tests_properties(other_programs PROPERTIES COST 100)  # The longest starts first.

# The suites that CI also runs under the sanitizers. Leaving out the window makes them quicker to build.
add_executable(bricklayer_engine_tests EXCLUDE_FROM_ALL
    core/bands_test.cpp core/construction_test.cpp
    core/formats_test.cpp core/givens_test.cpp core/parallel_test.cpp core/policy_test.cpp core/typed_test.cpp run/lifecycle_test.cpp ${support})
set_target_properties(bricklayer_engine_tests PROPERTIES AUTOMOC ON
    EXPORT_COMPILE_COMMANDS OFF)  # The linter sees these files in bricklayer_tests.
target_link_libraries(bricklayer_engine_tests PRIVATE bricklayer_run Qt6::Widgets Qt6::Test)
target_compile_definitions(bricklayer_engine_tests PRIVATE ${paths})

add_executable(bricklayer_window_bench bench/window_bench.cpp)
target_link_libraries(bricklayer_window_bench PRIVATE bricklayer_ui Qt6::Test)

add_executable(bricklayer_fuzz EXCLUDE_FROM_ALL fuzz/read_walls.cpp support/walls.cpp)
target_link_libraries(bricklayer_fuzz PRIVATE bricklayer_core Qt6::Core)
target_link_options(bricklayer_fuzz PRIVATE -fsanitize=fuzzer)
