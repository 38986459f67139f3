find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)

plumbline_library(table core)
target_link_libraries(table PRIVATE
  FastFloat::fast_float fmt::fmt-header-only OpenSSL::Crypto PkgConfig::libzip pugixml::pugixml)
