file(GLOB sources CONFIGURE_DEPENDS files/*.cpp run/*.cpp)
bricklayer_library(bricklayer_run ${sources})
target_link_libraries(bricklayer_run PUBLIC bricklayer_core Qt6::Core)
set_target_properties(bricklayer_run PROPERTIES AUTOMOC ON)

file(GLOB sources CONFIGURE_DEPENDS export/*.cpp)
bricklayer_library(bricklayer_export ${sources})
target_link_libraries(bricklayer_export PUBLIC bricklayer_run bricklayer_render)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
bricklayer_library(bricklayer_cli ${sources})
target_link_libraries(bricklayer_cli PUBLIC bricklayer_export PRIVATE CLI11::CLI11)

add_executable(bricklayer main.cpp)
target_link_libraries(bricklayer PRIVATE bricklayer_cli bricklayer_ui)
install(TARGETS bricklayer)
