cimport cython


@cython.locals(found=double[::1], holding=Py_ssize_t)
cpdef object narrowed(double[::1] weights, double[::1] likelihoods)

@cython.locals(found=double[::1], holding=Py_ssize_t)
cpdef object scaled(double[::1] weights, double factor)

@cython.locals(total=double, holding=Py_ssize_t)
cpdef double weighted_sum(double[::1] weights, double[::1] by_holding)
