file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(bricklayer ${sources})
target_link_libraries(bricklayer PRIVATE bricklayer_ui CLI11::CLI11)
install(TARGETS bricklayer)
