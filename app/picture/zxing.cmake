# The target nonet_zxing: zxing-cpp's reader of QR codes, without its other formats or its writers.
include(FetchContent)
# The folder has no CMakeLists.txt, so the library's own targets are not added.
FetchContent_Declare(zxing GIT_REPOSITORY https://github.com/zxing-cpp/zxing-cpp.git GIT_TAG v2.3.0 GIT_SHALLOW ON
    GIT_SUBMODULES "" SOURCE_SUBDIR core/src)
FetchContent_MakeAvailable(zxing)
set(zxing ${zxing_SOURCE_DIR}/core/src)

# This version has no switch for a format, and one file names them all. Nonet asks for no other.
file(READ ${zxing}/MultiFormatReader.cpp text)
string(REGEX REPLACE "new (OneD|DataMatrix|Aztec|Pdf417|MaxiCode)::Reader\\([^)]*\\)" nullptr text "${text}")
file(CONFIGURE OUTPUT QrOnlyReader.cpp CONTENT "${text}" @ONLY)

# It parses a code that has failed its checksum, and catches what that throws. The browser's program cannot
# catch, so one false code would end the search for the true ones.
file(READ ${zxing}/qrcode/QRDecoder.cpp text)
string(REPLACE "error = ChecksumError();" "return ChecksumError();" text "${text}")
file(CONFIGURE OUTPUT CheckedQrDecoder.cpp CONTENT "${text}" @ONLY)

set(parts Barcode BarcodeFormat BinaryBitmap BitArray BitMatrix BitSource CharacterSet ConcentricFinder Content ECI
    Error GTIN GenericGF GenericGFPoly GlobalHistogramBinarizer GridSampler HRI HybridBinarizer PerspectiveTransform
    ReadBarcode ReedSolomonDecoder TextDecoder Utf qrcode/QRBitMatrixParser qrcode/QRCodecMode qrcode/QRDataBlock
    qrcode/QRDetector qrcode/QRErrorCorrectionLevel qrcode/QRFormatInformation qrcode/QRReader
    qrcode/QRVersion)
list(TRANSFORM parts REPLACE ".+" "${zxing}/\\0.cpp")
add_library(nonet_zxing STATIC ${parts} ${zxing}/libzueci/zueci.c ${CMAKE_CURRENT_BINARY_DIR}/QrOnlyReader.cpp
    ${CMAKE_CURRENT_BINARY_DIR}/CheckedQrDecoder.cpp)
set_source_files_properties(${zxing}/libzueci/zueci.c PROPERTIES LANGUAGE CXX)
target_include_directories(nonet_zxing SYSTEM PUBLIC ${zxing} PRIVATE ${zxing}/qrcode)
target_compile_definitions(nonet_zxing PRIVATE ZXING_READERS NDEBUG NOMINMAX)
set_target_properties(nonet_zxing PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Its warnings are not ours to mend.
if(MSVC)
    target_compile_options(nonet_zxing PRIVATE /w PUBLIC /Zc:__cplusplus)
else()
    target_compile_options(nonet_zxing PRIVATE -w $<$<CONFIG:None>:-O1>)
endif()
