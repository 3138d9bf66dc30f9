# Refuses a NONET_SITE that siteAddress() would drop, or that a C++ string would have to escape.
block()
    set(label "[A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?")
    string(LENGTH "${NONET_SITE}" length)
    if(length GREATER 0 AND (
            NOT NONET_SITE MATCHES "^https?://${label}(\\.${label})*(:([0-9]+))?(/[A-Za-z0-9._~%+@/-]*)?$"
            OR CMAKE_MATCH_5 GREATER 65535 OR length GREATER 199 OR NONET_SITE MATCHES "//yasminoku.tuxfamily.org"))
        message(FATAL_ERROR "NONET_SITE must be empty, or the http or https address of a Nonet site, such as "
            "https://example.org/nonet/, in under 200 ASCII characters and with no query. It is \"${NONET_SITE}\".")
    endif()
endblock()
