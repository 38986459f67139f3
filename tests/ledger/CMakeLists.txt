plumbline_tests(live_support gui_support)
foreach(test tst_ledgercommands tst_ledgerwindow)
  add_dependencies(${test} plumbline)
endforeach()
