# The sanitizers' builds include this. Optimising instrumented code is slow, so the targets that WARREN_UNOPTIMISED
# names, in which the tests spend little time, go without.
function(warren_leave_unoptimised)
  foreach(target IN LISTS WARREN_UNOPTIMISED)
    target_compile_options(${target} PRIVATE -O0)
  endforeach()
endfunction()
cmake_language(DEFER CALL warren_leave_unoptimised)
