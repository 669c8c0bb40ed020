file(GLOB kernel_files CONFIGURE_DEPENDS *.cl *.h)
add_custom_command(
    OUTPUT sources.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${CMAKE_CURRENT_BINARY_DIR}/sources.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
    DEPENDS ${kernel_files} embed.cmake)
add_library(bricklayer_kernels STATIC ${CMAKE_CURRENT_BINARY_DIR}/sources.cpp)
target_include_directories(bricklayer_kernels PUBLIC ${PROJECT_SOURCE_DIR})
