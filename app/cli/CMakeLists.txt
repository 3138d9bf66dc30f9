nonet_sources(sources .)
qt_add_executable(nonet-cli ${sources})
target_link_libraries(nonet-cli PRIVATE nonet_base Qt6::Gui nonet_picture nonet_print)
