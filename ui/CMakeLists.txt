file(GLOB sources CONFIGURE_DEPENDS render/*.cpp export/*.cpp)
bricklayer_library(bricklayer_render ${sources})
target_link_libraries(bricklayer_render PUBLIC bricklayer_run Qt6::Gui)

file(GLOB sources CONFIGURE_DEPENDS *.cpp files/*.cpp gallery/*.cpp machine/*.cpp panels/*.cpp plot/*.cpp search/*.cpp view/*.cpp watch/*.cpp window/*.cpp)
bricklayer_library(bricklayer_ui ${sources})
target_link_libraries(bricklayer_ui PUBLIC bricklayer_render Qt6::Widgets Qt6::Concurrent)
set_target_properties(bricklayer_ui PROPERTIES AUTOMOC ON)
