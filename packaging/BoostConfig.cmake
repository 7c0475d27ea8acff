# For the libraries that a libraries.sh compiles without Boost's own build system.
cmake_path(SET boost_root NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../..)
foreach(library locale program_options)
    add_library(Boost::${library} STATIC IMPORTED)
    set_target_properties(Boost::${library} PROPERTIES
        IMPORTED_LOCATION ${boost_root}/lib/libboost_${library}.a
        INTERFACE_INCLUDE_DIRECTORIES ${boost_root}/include)
endforeach()
