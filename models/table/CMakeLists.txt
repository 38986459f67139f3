find_package(EXPAT REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)

plumbline_library(table core)
target_link_libraries(table PRIVATE
  EXPAT::EXPAT FastFloat::fast_float fmt::fmt-header-only OpenSSL::Crypto PkgConfig::libzip)
