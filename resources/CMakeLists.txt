install(FILES bricklayer.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES bricklayer.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
