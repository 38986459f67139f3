plumbline_library(core Qt6::Core Threads::Threads)
target_link_libraries(core PRIVATE OpenSSL::Crypto)
