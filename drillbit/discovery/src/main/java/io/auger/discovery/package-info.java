/** How clients and Drillbits find a cluster and prove that they belong to it. The JDBC driver carries this package. */
@NullMarked
package io.auger.discovery;

import org.jspecify.annotations.NullMarked;
