# One search path serves the build folder and the package. To change it on installing, CMake would pad it with empty
# entries, each of which makes the loader search the current folder.
set_target_properties(plumbline PROPERTIES
  BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH "$ORIGIN/lib;$ORIGIN/../${CMAKE_INSTALL_LIBDIR}/plumbline")
install(TARGETS plumbline)
# Debian 12's own C++ library is older than the compiler, so the package carries the compiler's.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libstdc++.so.6
  OUTPUT_VARIABLE standard_library OUTPUT_STRIP_TRAILING_WHITESPACE)
file(REAL_PATH ${standard_library} standard_library)
install(FILES ${standard_library} DESTINATION ${CMAKE_INSTALL_LIBDIR}/plumbline RENAME libstdc++.so.6)
install(FILES plumbline.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES plumbline-mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME plumbline.xml)
install(FILES ../resources/icons/plumbline.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES plumbline.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/plumbline)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/plumbline RENAME copyright)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/plumbline)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME plumbline)
set(CPACK_PACKAGE_CONTACT "The Plumbline maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Predicts the sizes of moulded parts from process data, classifies grinding burn
in images, and runs live multivariate control charts, in a window or from the
command line.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${PROJECT_BINARY_DIR}/lib)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(run_time_packages
  ca-certificates fonts-dejavu-core fonts-noto-cjk fonts-open-sans hicolor-icon-theme libqt6svg6
  qt6-image-formats-plugins qt6-qpa-plugins qt6-translations-l10n shared-mime-info)
list(JOIN run_time_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
include(CPack)
