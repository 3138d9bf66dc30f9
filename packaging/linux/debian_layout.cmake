# Run by CPack on the staged files, to follow Debian's policy where it differs from a plain install.
if(NOT CPACK_GENERATOR STREQUAL DEB)
    return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

set(ENV{LC_ALL} C)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/nonet/changelog "nonet (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")

file(GLOB manuals ${share}/man/*/*)
execute_process(COMMAND gzip -9n ${manuals} ${share}/doc/nonet/changelog COMMAND_ERROR_IS_FATAL ANY)
