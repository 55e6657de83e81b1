# What `cmake --install` puts under its prefix. scripts/package.sh makes the .deb of the same.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/bogatyri)

install(TARGETS bogatyri_shared bogatyri_static EXPORT Bogatyri
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/bogatyri TYPE INCLUDE)
install(FILES bindings/csharp/Bogatyri.cs DESTINATION ${CMAKE_INSTALL_DATADIR}/bogatyri/csharp)
install(FILES CHANGELOG.md LICENSE NOTICE.md README.md README.ru.md DESTINATION ${doc_dir})
install(DIRECTORY docs examples DESTINATION ${doc_dir})

# Both of these find the library from their own place, so the installed tree can be moved.
set(cmake_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Bogatyri)
install(EXPORT Bogatyri NAMESPACE Bogatyri:: FILE BogatyriConfig.cmake DESTINATION ${cmake_dir})
write_basic_package_version_file(${generated_dir}/BogatyriConfigVersion.cmake
    COMPATIBILITY SameMajorVersion)
install(FILES ${generated_dir}/BogatyriConfigVersion.cmake DESTINATION ${cmake_dir})

cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
    BASE_DIRECTORY ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig OUTPUT_VARIABLE headers_from_pc)
configure_file(packaging/bogatyri.pc.in ${generated_dir}/bogatyri.pc @ONLY)
install(FILES ${generated_dir}/bogatyri.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(NOT TARGET bogatyri)
    return()
endif()

set(man_page ${generated_dir}/bogatyri.1)
add_custom_command(OUTPUT ${man_page}
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/man-page.sh $<TARGET_FILE:bogatyri> ${man_page}
    DEPENDS bogatyri scripts/man-page.sh packaging/bogatyri.1.in
    COMMENT "Writing the man page"
    VERBATIM)
add_custom_target(man_page ALL DEPENDS ${man_page})

install(TARGETS bogatyri)
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES packaging/bogatyri.default packaging/Caddyfile packaging/nginx.conf
    DESTINATION ${doc_dir}/examples)
install(FILES packaging/bogatyri.sysusers DESTINATION lib/sysusers.d RENAME bogatyri.conf)

# The unit names the binary in full, and --prefix is known only while installing.
install(CODE "
    set(bin_dir [[${CMAKE_INSTALL_BINDIR}]])
    get_filename_component(prefix \"\${CMAKE_INSTALL_PREFIX}/\" ABSOLUTE)
    cmake_path(ABSOLUTE_PATH bin_dir BASE_DIRECTORY \"\${prefix}\")
    configure_file([[${PROJECT_SOURCE_DIR}/packaging/bogatyri.service.in]]
        [[${generated_dir}/bogatyri.service]] @ONLY)")
install(FILES ${generated_dir}/bogatyri.service DESTINATION lib/systemd/system)
