file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/core/run/[^/]*$")
bricklayer_library(bricklayer_core ${sources})
target_link_libraries(bricklayer_core PUBLIC bricklayer_kernels OpenCL::OpenCL fmt::fmt Threads::Threads
                                      PRIVATE nlohmann_json::nlohmann_json PkgConfig::Yaml)
target_compile_definitions(bricklayer_core PUBLIC
    BRICKLAYER_VERSION="${PROJECT_VERSION}"
    CL_TARGET_OPENCL_VERSION=120 CL_HPP_TARGET_OPENCL_VERSION=120 CL_HPP_MINIMUM_OPENCL_VERSION=120
    CL_HPP_ENABLE_EXCEPTIONS)

file(GLOB sources CONFIGURE_DEPENDS run/*.cpp)
bricklayer_library(bricklayer_run ${sources})
target_link_libraries(bricklayer_run PUBLIC bricklayer_core Qt6::Core)
set_target_properties(bricklayer_run PROPERTIES AUTOMOC ON)
