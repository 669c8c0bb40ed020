cmake_minimum_required(VERSION 3.22)
project(Bricklayer VERSION 1.1.0 LANGUAGES CXX
        DESCRIPTION "Finds and draws brick walls in which no two joints line up")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(BRICKLAYER_WERROR "Treat compiler warnings as errors" OFF)
# Most of the time to compile or lint a file goes into Qt's and OpenCL's headers.
option(CMAKE_UNITY_BUILD "Compile several files at once" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)

include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent PrintSupport)
find_package(OpenCL REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt 9 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-0.1)

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers $<$<BOOL:${BRICKLAYER_WERROR}>:-Werror>)
# The balanced search uses floating point, and a seed must give the same walls on every processor.
add_compile_options(-ffp-contract=off)
# GCC 12 sees overlapping copies in plain string assignments.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

function(bricklayer_library name)
    add_library(${name} STATIC ${ARGN})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

add_subdirectory(kernels)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/bricklayer)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/bricklayer)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME bricklayer)
set(CPACK_PACKAGE_CONTACT "Bricklayer maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, so the scan of libraries cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, pocl-opencl-icd | opencl-icd, fonts-dejavu-core")
include(CPack)
