file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
bricklayer_library(bricklayer_core ${sources})
target_link_libraries(bricklayer_core PUBLIC bricklayer_kernels OpenCL::OpenCL fmt::fmt Threads::Threads
                                      PRIVATE nlohmann_json::nlohmann_json PkgConfig::Yaml)
target_compile_definitions(bricklayer_core PUBLIC
    BRICKLAYER_VERSION="${PROJECT_VERSION}"
    CL_TARGET_OPENCL_VERSION=120 CL_HPP_TARGET_OPENCL_VERSION=120 CL_HPP_MINIMUM_OPENCL_VERSION=120
    CL_HPP_ENABLE_EXCEPTIONS)
