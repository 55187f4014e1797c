<?xml version="1.0"?>
<net name="TensorFlow_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="frames" type="Parameter" version="opset1">
			<data shape="1,160,160,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="frames">
					<dim>1</dim>
					<dim>160</dim>
					<dim>160</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="tower/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="0" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="tower/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>160</dim>
					<dim>160</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8" names="tower/Reshape:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="tower/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>160</dim>
					<dim>480</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Cast:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="Constant_27123_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="12" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Constant_27123" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="tower/mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>480</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="tower/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="16" size="16" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="tower/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>480</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_1:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>160</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="tower/trunk/Reshape/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="0" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/trunk/Reshape/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="tower/trunk/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>160</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/trunk/Reshape:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="Constant_27124_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 480" offset="32" size="960" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="Constant_27124" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>480</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="Multiply_26974" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>480</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>480</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="Constant_27125_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 480" offset="992" size="960" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="Constant_27125" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>480</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="tower/trunk/truediv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>480</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>480</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/trunk/truediv:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>480</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="tower/trunk/Reshape_1/shape" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="16" size="16" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/trunk/Reshape_1/shape:0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="tower/trunk/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>480</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/trunk/Reshape_1:0">
					<dim>1</dim>
					<dim>160</dim>
					<dim>160</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Constant_22549" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1952" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Transpose_22550" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>160</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Transpose_19363_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="32, 3, 3, 3" offset="1984" size="1728" />
			<output>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="Transpose_19363" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="Convolution_19364" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="Transpose_21489_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 32, 1, 1" offset="3712" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="Transpose_21489" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="Transpose_21491" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>80</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="Transpose_21493" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>80</dim>
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="Transpose_19388_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="32, 32, 3, 3" offset="3776" size="18432" />
			<output>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="Transpose_19388" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="Convolution_19389" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>80</dim>
					<dim>80</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="Transpose_21512_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 32, 1, 1" offset="22208" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="Transpose_21512" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Transpose_21514" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Transpose_21516" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="Transpose_19397_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="32, 32, 1, 1" offset="22272" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="Transpose_19397" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="Convolution_19398" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="Transpose_21520_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 32, 1, 1" offset="24320" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="Transpose_21520" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="Transpose_21522" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Transpose_21524" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="Transpose_19422_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="96, 32, 3, 3" offset="24384" size="55296" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Transpose_19422" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="Convolution_19423" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="Transpose_21543_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 96, 1, 1" offset="79680" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="Transpose_21543" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="Transpose_21545" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="Transpose_21547" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Transpose_19431_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64, 96, 1, 1" offset="79872" size="12288" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="Transpose_19431" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="Convolution_19432" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="Transpose_21551_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 64, 1, 1" offset="92160" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Transpose_21551" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="Transpose_21553" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="Transpose_21555" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="Transpose_19555_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64, 1, 1, 5, 5" offset="92288" size="3200" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="Transpose_19555" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="GroupConvolution_19556" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 0" pads_end="0, 0" dilations="1, 1" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="Transpose_21559_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 64, 1, 1" offset="95488" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="Transpose_21559" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Transpose_21561" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="Transpose_19563_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 64, 1, 1" offset="95616" size="24576" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Transpose_19563" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="Convolution_19564" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="Transpose_21565_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 192, 1, 1" offset="120192" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="Transpose_21565" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Transpose_21567" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="Transpose_21569" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Transpose_19590_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 1, 1, 5, 5" offset="120576" size="9600" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="Transpose_19590" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="GroupConvolution_19591" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="Transpose_21588_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 192, 1, 1" offset="130176" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="Transpose_21588" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Transpose_21590" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Transpose_21592" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="Transpose_19599_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="96, 192, 1, 1" offset="130560" size="36864" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Transpose_19599" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="Convolution_19600" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="Transpose_21596_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 96, 1, 1" offset="167424" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="Transpose_21596" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="Transpose_21598" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Transpose_19607_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 96, 1, 1" offset="167616" size="36864" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="Transpose_19607" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="Convolution_19608" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Transpose_21602_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 192, 1, 1" offset="204480" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Transpose_21602" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Transpose_21604" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Transpose_21606" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Transpose_19618_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 1, 1, 3, 3" offset="204864" size="3456" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="Transpose_19618" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="GroupConvolution_19619" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 0" pads_end="0, 0" dilations="1, 1" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="Transpose_21610_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 192, 1, 1" offset="208320" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Transpose_21610" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Transpose_21612" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Transpose_21614" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Transpose_19627_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="96, 192, 1, 1" offset="208704" size="36864" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Transpose_19627" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="Convolution_19628" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Transpose_21618_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 96, 1, 1" offset="245568" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="Transpose_21618" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="Transpose_21620" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Transpose_21624" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Transpose_19636_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 96, 1, 1" offset="245760" size="36864" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Transpose_19636" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="Convolution_19637" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Transpose_21628_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 192, 1, 1" offset="282624" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Transpose_21628" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Transpose_21630" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Transpose_21632" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="Transpose_19647_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 1, 1, 3, 3" offset="283008" size="3456" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="Transpose_19647" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="GroupConvolution_19648" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 0" pads_end="0, 0" dilations="1, 1" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Transpose_21636_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 192, 1, 1" offset="286464" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Transpose_21636" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Transpose_21638" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Transpose_21640" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Transpose_19656_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="96, 192, 1, 1" offset="286848" size="36864" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Transpose_19656" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Convolution_19657" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="Transpose_21644_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 96, 1, 1" offset="323712" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Transpose_21644" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Transpose_21646" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="Transpose_21650" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Transpose_19665_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 96, 1, 1" offset="323904" size="36864" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Transpose_19665" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Convolution_19666" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Transpose_21654_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 192, 1, 1" offset="360768" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Transpose_21654" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="Transpose_21656" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Transpose_21658" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="Transpose_19676_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 1, 1, 3, 3" offset="361152" size="3456" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Transpose_19676" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="GroupConvolution_19677" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 0" pads_end="0, 0" dilations="1, 1" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Transpose_21662_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 192, 1, 1" offset="364608" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="Transpose_21662" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="Transpose_21664" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Transpose_21666" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="Transpose_19685_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="96, 192, 1, 1" offset="364992" size="36864" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Transpose_19685" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Convolution_19686" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Transpose_21670_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 96, 1, 1" offset="401856" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="Transpose_21670" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="Transpose_21672" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Transpose_21676" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="Transpose_19694_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 96, 1, 1" offset="402048" size="36864" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Transpose_19694" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Convolution_19695" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Transpose_21680_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 192, 1, 1" offset="438912" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="Transpose_21680" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="Transpose_21682" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Transpose_21684" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Transpose_19705_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="192, 1, 1, 3, 3" offset="439296" size="3456" />
			<output>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Transpose_19705" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="GroupConvolution_19706" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 0" pads_end="0, 0" dilations="1, 1" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Transpose_21688_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 192, 1, 1" offset="442752" size="384" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Transpose_21688" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Transpose_21690" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Transpose_21692" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="Transpose_19714_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="96, 192, 1, 1" offset="443136" size="36864" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Transpose_19714" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Convolution_19715" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Transpose_21696_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 96, 1, 1" offset="480000" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Transpose_21696" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="Transpose_21698" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Transpose_21702" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Transpose_19725_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="96, 1, 1, 3, 3" offset="480192" size="1728" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Transpose_19725" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="GroupConvolution_19726" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 0" pads_end="0, 0" dilations="1, 1" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="Transpose_21706_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 96, 1, 1" offset="481920" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="Transpose_21706" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="Transpose_21708" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="Transpose_19733_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="384, 96, 1, 1" offset="482112" size="73728" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Transpose_19733" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Convolution_19734" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Transpose_21712_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384, 1, 1" offset="555840" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Transpose_21712" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Transpose_21714" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Transpose_21716" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Transpose_19742_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="96, 384, 1, 1" offset="556608" size="73728" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Transpose_19742" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Convolution_19743" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Transpose_21720_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 96, 1, 1" offset="630336" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Transpose_21720" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Transpose_21722" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Transpose_21726" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Transpose_19865_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="96, 1, 1, 3, 3" offset="630528" size="1728" />
			<output>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="Transpose_19865" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="GroupConvolution_19866" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 0" pads_end="0, 0" dilations="1, 1" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="Transpose_21730_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 96, 1, 1" offset="632256" size="192" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="Transpose_21730" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Transpose_21732" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Transpose_19873_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="576, 96, 1, 1" offset="632448" size="110592" />
			<output>
				<port id="0" precision="FP16">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Transpose_19873" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Convolution_19874" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Transpose_21736_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 576, 1, 1" offset="743040" size="1152" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Transpose_21736" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Transpose_21738" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Transpose_21740" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Transpose_19900_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="576, 1, 1, 3, 3" offset="744192" size="10368" />
			<output>
				<port id="0" precision="FP16">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="Transpose_19900" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="GroupConvolution_19901" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Transpose_21759_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 576, 1, 1" offset="754560" size="1152" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="Transpose_21759" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="Transpose_21761" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="Transpose_21763" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Transpose_19909_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 576, 1, 1" offset="755712" size="147456" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Transpose_19909" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Convolution_19910" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>576</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>576</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="Transpose_21767_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 128, 1, 1" offset="903168" size="256" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Transpose_21767" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="Transpose_21769" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Transpose_19919_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 1, 1, 5, 5" offset="903424" size="6400" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Transpose_19919" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="GroupConvolution_19920" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 0" pads_end="0, 0" dilations="1, 1" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Transpose_21773_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 128, 1, 1" offset="909824" size="256" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="Transpose_21773" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Transpose_21775" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="Transpose_19927_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="512, 128, 1, 1" offset="910080" size="131072" />
			<output>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="Transpose_19927" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Convolution_19928" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Transpose_21779_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 512, 1, 1" offset="1041152" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Transpose_21779" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Transpose_21781" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Transpose_21783" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Transpose_19938_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="512, 1, 1, 5, 5" offset="1042176" size="25600" />
			<output>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Transpose_19938" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="GroupConvolution_19939" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 0" pads_end="0, 0" dilations="1, 1" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Transpose_21787_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 512, 1, 1" offset="1067776" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="Transpose_21787" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Transpose_21789" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="Transpose_21791" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="Transpose_19947_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 512, 1, 1" offset="1068800" size="131072" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="Transpose_19947" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Convolution_19948" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Transpose_21795_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 128, 1, 1" offset="1199872" size="256" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Transpose_21795" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Transpose_21797" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Transpose_21801" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Transpose_19956_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="512, 128, 1, 1" offset="1200128" size="131072" />
			<output>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Transpose_19956" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="Convolution_19957" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Transpose_21805_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 512, 1, 1" offset="1331200" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Transpose_21805" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Transpose_21807" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="Transpose_21809" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Transpose_19967_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="512, 1, 1, 5, 5" offset="1332224" size="25600" />
			<output>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Transpose_19967" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="GroupConvolution_19968" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 0" pads_end="0, 0" dilations="1, 1" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Transpose_21813_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 512, 1, 1" offset="1357824" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Transpose_21813" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Transpose_21815" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Transpose_21817" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="Transpose_19976_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 512, 1, 1" offset="1358848" size="131072" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="Transpose_19976" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="Convolution_19977" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Transpose_21821_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 128, 1, 1" offset="1489920" size="256" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Transpose_21821" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="Transpose_21823" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="Transpose_21827" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="Transpose_19985_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="384, 128, 1, 1" offset="1490176" size="98304" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Transpose_19985" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Convolution_19986" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Transpose_21831_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384, 1, 1" offset="1588480" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Transpose_21831" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Transpose_21833" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="Transpose_21835" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="Transpose_19996_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="384, 1, 1, 5, 5" offset="1589248" size="19200" />
			<output>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="Transpose_19996" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="GroupConvolution_19997" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 0" pads_end="0, 0" dilations="1, 1" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Transpose_21839_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 384, 1, 1" offset="1608448" size="768" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Transpose_21839" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="Transpose_21841" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="Transpose_21843" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="Transpose_20005_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 384, 1, 1" offset="1609216" size="98304" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="Transpose_20005" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="Convolution_20006" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>384</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="Transpose_21847_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 128, 1, 1" offset="1707520" size="256" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Transpose_21847" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Transpose_21849" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="Transpose_21853" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Transpose_20014_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="512, 128, 1, 1" offset="1707776" size="131072" />
			<output>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Transpose_20014" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Convolution_20015" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Transpose_21857_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 512, 1, 1" offset="1838848" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="Transpose_21857" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="Transpose_21859" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="Transpose_21861" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="Transpose_20025_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="512, 1, 1, 3, 3" offset="1839872" size="9216" />
			<output>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Transpose_20025" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="GroupConvolution_20026" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 0" pads_end="0, 0" dilations="1, 1" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Transpose_21865_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 512, 1, 1" offset="1849088" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Transpose_21865" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Transpose_21867" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="Transpose_21869" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Transpose_20034_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 512, 1, 1" offset="1850112" size="131072" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Transpose_20034" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Convolution_20035" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="Transpose_21873_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 128, 1, 1" offset="1981184" size="256" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="Transpose_21873" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Transpose_21875" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Transpose_21879" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Transpose_20043_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="512, 128, 1, 1" offset="1981440" size="131072" />
			<output>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Transpose_20043" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="Convolution_20044" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Transpose_21883_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 512, 1, 1" offset="2112512" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="Transpose_21883" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Transpose_21885" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="Transpose_21887" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Transpose_20054_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="512, 1, 1, 3, 3" offset="2113536" size="9216" />
			<output>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="Transpose_20054" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="GroupConvolution_20055" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="0, 0" pads_end="0, 0" dilations="1, 1" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Transpose_21891_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 512, 1, 1" offset="2122752" size="1024" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Transpose_21891" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Transpose_21893" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Transpose_21895" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Transpose_20063_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="128, 512, 1, 1" offset="2123776" size="131072" />
			<output>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="Transpose_20063" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Convolution_20064" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Transpose_21899_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 128, 1, 1" offset="2254848" size="256" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Transpose_21899" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="Transpose_21901" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Transpose_21905" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Constant_23259_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64, 128, 1, 1" offset="2255104" size="16384" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Constant_23259" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="Convolution_20074" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="Transpose_21915_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 64, 1, 1" offset="2271488" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Transpose_21915" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="Transpose_21917" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="Constant_21916" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2271616" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="tower/conv_45/BiasAdd" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/conv_45/BiasAdd:0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="tower/resize/size" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2271648" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/resize/size:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="Constant_20078" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2271656" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="tower/resize/ResizeNearestNeighbor" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="tf_half_pixel_for_nn" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="tower/resize/ResizeNearestNeighbor:0">
					<dim>1</dim>
					<dim>10</dim>
					<dim>10</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="Constant_21930" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1952" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="Transpose_21931" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>10</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Constant_23256_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1, 1" offset="2271664" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Constant_23256" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Transpose_21923" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Transpose_19752_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64, 96, 1, 1" offset="2271666" size="12288" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="Transpose_19752" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="Convolution_19753" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="Transpose_21927_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 64, 1, 1" offset="2283954" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Transpose_21927" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="Transpose_21929" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="Transpose_21933" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="Transpose_21935" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="Transpose_20085_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="64, 64, 3, 3" offset="2284082" size="73728" />
			<output>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Transpose_20085" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Convolution_20086" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Transpose_21939_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 64, 1, 1" offset="2357810" size="128" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Transpose_21939" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Transpose_21941" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Transpose_21943" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Transpose_21947" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="Transpose_20095_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="16, 64, 1, 1" offset="2357938" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="Transpose_20095" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="Convolution_20096" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Transpose_21951_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 16, 1, 1" offset="2359986" size="32" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Transpose_21951" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="Transpose_21953" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="Constant_21952" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2271616" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="tower/conv_50/BiasAdd" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/conv_50/BiasAdd:0">
					<dim>1</dim>
					<dim>10</dim>
					<dim>10</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="tower/resize_1/size" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2360020" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/resize_1/size:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Constant_20100" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2271656" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="tower/resize_1/ResizeNearestNeighbor" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="tf_half_pixel_for_nn" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>10</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="tower/resize_1/ResizeNearestNeighbor:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="Constant_21960" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1952" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Transpose_21961" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Transpose_19440_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="16, 64, 1, 1" offset="2360028" size="2048" />
			<output>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Transpose_19440" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Convolution_19441" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Transpose_21957_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 16, 1, 1" offset="2362076" size="32" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="Transpose_21957" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Transpose_21959" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Transpose_21963" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="Transpose_21965" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Transpose_20107_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="2, 16, 3, 3" offset="2362108" size="576" />
			<output>
				<port id="0" precision="FP16">
					<dim>2</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="Transpose_20107" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>2</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Convolution_20108" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="Transpose_21969_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 2, 1, 1" offset="2362684" size="4" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Transpose_21969" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Transpose_21971" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="Constant_21970" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2271616" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="tower/conv_52/BiasAdd" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/conv_52/BiasAdd:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="tower/strided_slice_23/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_23/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="tower/strided_slice_23/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_23/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="tower/strided_slice_23/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_23/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="tower/strided_slice_23" type="StridedSlice" version="opset1">
			<data begin_mask="0, 0" end_mask="0, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 1" ellipsis_mask="1, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_23:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="Identity_2:0,Sigmoid:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Transpose_20146_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="32, 64, 3, 3" offset="2362712" size="36864" />
			<output>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="Transpose_20146" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="Convolution_20147" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Transpose_21990_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 32, 1, 1" offset="2399576" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Transpose_21990" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Transpose_21992" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Transpose_21994" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Transpose_21998" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Transpose_20156_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="32, 96, 1, 1" offset="2399640" size="6144" />
			<output>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Transpose_20156" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>32</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Convolution_20157" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Transpose_22002_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 32, 1, 1" offset="2405784" size="64" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="Transpose_22002" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="Transpose_22004" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Constant_22003" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2271616" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="tower/conv_48/BiasAdd" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/conv_48/BiasAdd:0">
					<dim>1</dim>
					<dim>10</dim>
					<dim>10</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="tower/Reshape_20/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2405848" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_20/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="tower/Reshape_20" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>10</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_20:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="tower/Square_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Square_2:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="tower/Sum_6/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2405860" size="4" />
			<output>
				<port id="0" precision="I32" names="tower/Sum_6/reduction_indices:0" />
			</output>
		</layer>
		<layer id="409" name="tower/Sum_6" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Sum_6:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Constant_27126" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2405864" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="tower/add_18" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_18:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Constant_27127_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2405868" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Constant_27127" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="tower/Rsqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Rsqrt:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="tower/mul_17" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="Identity_1:0,tower/mul_17:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="Constant_27144_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1" offset="2405870" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="Constant_27144" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="Constant_27130_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2405872" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="Constant_27130" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="Constant_20328" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="1952" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="Transpose_20329" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>160</dim>
					<dim>160</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Transpose_20331_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="3, 3, 4, 4" offset="2405874" size="288" />
			<output>
				<port id="0" precision="FP16">
					<dim>3</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="423" name="Transpose_20331" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>3</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="424" name="Convolution_20332" type="Convolution" version="opset1">
			<data strides="4, 4" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="valid" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>160</dim>
					<dim>160</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>3</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Constant_20333" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2271616" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="tower/convolution" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/convolution:0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>40</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="tower/Reshape_7/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2406164" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_7/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="tower/Reshape_7" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>40</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_7:0">
					<dim>1</dim>
					<dim>1600</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="tower/transpose/perm" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2406176" size="12" />
			<output>
				<port id="0" precision="I32" names="tower/transpose/perm:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="tower/transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1600</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/StopGradient:0,tower/transpose:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="tower/strided_slice_10/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_10/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="tower/strided_slice_10/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_10/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="433" name="tower/strided_slice_10/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_10/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="tower/strided_slice_10" type="StridedSlice" version="opset1">
			<data begin_mask="1, 1" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_10:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Constant_27128_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2406188" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="Constant_27128" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="tower/mul_6" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_6:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Constant_27129_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 6, 1" offset="2406190" size="12" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Constant_27129" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="tower/sub_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub_6:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="tower/Abs_3" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Abs_3:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="tower/sub_7" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub_7:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="tower/Relu_5" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Relu_5:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="tower/strided_slice/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="tower/strided_slice/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="tower/strided_slice/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="tower/strided_slice" type="StridedSlice" version="opset1">
			<data begin_mask="0, 1" end_mask="0, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="1, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="tower/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Sigmoid:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="tower/strided_slice_1/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_1/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="tower/strided_slice_1/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_1/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="tower/strided_slice_1/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_1/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="tower/strided_slice_1" type="StridedSlice" version="opset1">
			<data begin_mask="0, 0" end_mask="0, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="1, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_1:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Constant_27131_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 20, 20, 1" offset="2406202" size="800" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="Constant_27131" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="tower/sub" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="tower/Sigmoid_1" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Sigmoid_1:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="tower/mul_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_1:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="tower/resize_2/size" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2407004" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/resize_2/size:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="Constant_20465" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2271656" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="tower/resize_2/ResizeNearestNeighbor" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="sizes" coordinate_transformation_mode="tf_half_pixel_for_nn" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="tower/resize_2/ResizeNearestNeighbor:0">
					<dim>1</dim>
					<dim>40</dim>
					<dim>40</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="tower/Reshape_6/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407012" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_6/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="tower/Reshape_6" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>40</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_6:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Constant_27132" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2407024" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="tower/add_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_6:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="tower/Sum_2/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2405860" size="4" />
			<output>
				<port id="0" precision="I32" names="tower/Sum_2/reduction_indices:0" />
			</output>
		</layer>
		<layer id="466" name="tower/Sum_2" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Sum_2:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="tower/truediv_2" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/truediv_2:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="tower/mul_7" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_7:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="Constant_27138_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2405872" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Constant_27138" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="tower/strided_slice_4/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_4/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="tower/strided_slice_4/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_4/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="tower/strided_slice_4/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_4/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="tower/strided_slice_4" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_4:0,tower/strided_slice_5:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="tower/Abs" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Abs:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Constant_27133" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2407028" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="tower/add_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_7:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="tower/truediv_3" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/truediv_3:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Constant_27134" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2407032" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="tower/mul_2" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_2:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Constant_27135_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2407036" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Constant_27135" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="tower/add_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_8:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="tower/strided_slice_6/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_6/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="tower/strided_slice_6/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_6/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="tower/strided_slice_6/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_6/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="tower/strided_slice_6" type="StridedSlice" version="opset1">
			<data begin_mask="1, 1" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_6:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Constant_27136_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2407038" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Constant_27136" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="tower/mul_3" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_3:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Constant_27137_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 7, 1" offset="2407040" size="14" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="Constant_27137" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="tower/sub_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub_2:0">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="tower/Abs_1" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Abs_1:0">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="tower/sub_3" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub_3:0">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="tower/Relu_3" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Relu_3:0">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="tower/strided_slice_7/stack" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407056" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_7/stack:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="tower/strided_slice_7/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407056" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_7/stack_1:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="tower/strided_slice_7/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407068" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_7/stack_2:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="tower/strided_slice_7" type="StridedSlice" version="opset1">
			<data begin_mask="1, 1, 0" end_mask="1, 1, 0" new_axis_mask="0, 0, 1" shrink_axis_mask="0, 0, 0" ellipsis_mask="0, 0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
				<port id="2" precision="I32">
					<dim>3</dim>
				</port>
				<port id="3" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_7:0">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="Constant_27141_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2405872" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="Constant_27141" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="tower/strided_slice_8/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_8/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="504" name="tower/strided_slice_8/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_8/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="tower/strided_slice_8/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_8/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="tower/strided_slice_8" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_8:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Constant_27139_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2407038" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="Constant_27139" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="tower/mul_4" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_4:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="Constant_27140_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 7, 1" offset="2407040" size="14" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="Constant_27140" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="tower/sub_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub_4:0">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="tower/Abs_2" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Abs_2:0">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="tower/sub_5" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub_5:0">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="tower/Relu_4" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Relu_4:0">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="tower/strided_slice_9/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_9/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="tower/strided_slice_9/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_9/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="tower/strided_slice_9/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_9/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="tower/strided_slice_9" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 0" new_axis_mask="0, 1" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_9:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="tower/mul_5" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>1</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_5:0">
					<dim>1</dim>
					<dim>7</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="tower/Reshape_8/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407080" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_8/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="tower/Reshape_8" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>7</dim>
					<dim>7</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_8:0">
					<dim>1</dim>
					<dim>49</dim>
					<dim>1600</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="tower/MatMul_2" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>1600</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>49</dim>
					<dim>1600</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/MatMul_2:0">
					<dim>1</dim>
					<dim>6</dim>
					<dim>49</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="tower/Reshape_9/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2407092" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_9/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="tower/Reshape_9" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>6</dim>
					<dim>49</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_9:0">
					<dim>1</dim>
					<dim>294</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="Constant_27142" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="2407024" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="tower/add_9" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>294</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_9:0">
					<dim>1</dim>
					<dim>294</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="Constant_27143_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1" offset="2407036" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Constant_27143" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="tower/Sqrt_1" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>294</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Sqrt_1:0">
					<dim>1</dim>
					<dim>294</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="tower/mul_8" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>294</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_8:0">
					<dim>1</dim>
					<dim>294</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="Constant_27160_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1" offset="2405870" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="Constant_27160" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="Constant_27147_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2405872" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="Constant_27147" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="tower/strided_slice_11/stack" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407056" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_11/stack:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="tower/strided_slice_11/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407056" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_11/stack_1:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="tower/strided_slice_11/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407100" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_11/stack_2:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="tower/strided_slice_11" type="StridedSlice" version="opset1">
			<data begin_mask="1, 1, 1" end_mask="1, 1, 1" new_axis_mask="0, 0, 0" shrink_axis_mask="0, 0, 0" ellipsis_mask="0, 0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>40</dim>
					<dim>40</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
				<port id="2" precision="I32">
					<dim>3</dim>
				</port>
				<port id="3" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_11:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="tower/Reshape_10/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407112" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_10/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="tower/Reshape_10" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_10:0">
					<dim>1</dim>
					<dim>400</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="tower/transpose_2/perm" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2406176" size="12" />
			<output>
				<port id="0" precision="I32" names="tower/transpose_2/perm:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="tower/transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>400</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/StopGradient_1:0,tower/transpose_2:0">
					<dim>1</dim>
					<dim>3</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="tower/strided_slice_18/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_18/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="tower/strided_slice_18/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_18/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="tower/strided_slice_18/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_18/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="tower/strided_slice_18" type="StridedSlice" version="opset1">
			<data begin_mask="1, 1" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_18:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Constant_27145_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2407124" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Constant_27145" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="tower/mul_13" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_13:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Constant_27146_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 4, 1" offset="2407126" size="8" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="Constant_27146" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="tower/sub_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub_12:0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="tower/Abs_7" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Abs_7:0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="tower/sub_13" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub_13:0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="tower/Relu_8" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Relu_8:0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="tower/Reshape_3/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407136" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_3/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="tower/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_3:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Constant_27148" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2407024" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="tower/add_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_4:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="tower/Sum_1/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2405860" size="4" />
			<output>
				<port id="0" precision="I32" names="tower/Sum_1/reduction_indices:0" />
			</output>
		</layer>
		<layer id="562" name="tower/Sum_1" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Sum_1:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="tower/truediv_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/truediv_1:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="tower/mul_14" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_14:0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="Constant_27154_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2405872" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="Constant_27154" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="tower/strided_slice_12/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_12/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="tower/strided_slice_12/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_12/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="tower/strided_slice_12/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_12/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="tower/strided_slice_12" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_12:0,tower/strided_slice_13:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="tower/Abs_4" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Abs_4:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Constant_27149" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2407028" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="tower/add_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_10:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="tower/truediv_4" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/truediv_4:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Constant_27150" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2407032" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="tower/mul_9" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_9:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="Constant_27151_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2407036" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="Constant_27151" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="tower/add_11" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_11:0">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="tower/strided_slice_14/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_14/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="tower/strided_slice_14/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_14/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="tower/strided_slice_14/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_14/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="tower/strided_slice_14" type="StridedSlice" version="opset1">
			<data begin_mask="1, 1" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_14:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="Constant_27152_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2405870" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="Constant_27152" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="tower/mul_10" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_10:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Constant_27153_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 5, 1" offset="2407148" size="10" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="Constant_27153" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="tower/sub_8" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub_8:0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="tower/Abs_5" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Abs_5:0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="tower/sub_9" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub_9:0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="tower/Relu_6" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Relu_6:0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="tower/strided_slice_15/stack" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407056" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_15/stack:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="tower/strided_slice_15/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407056" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_15/stack_1:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="tower/strided_slice_15/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407068" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_15/stack_2:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="tower/strided_slice_15" type="StridedSlice" version="opset1">
			<data begin_mask="1, 1, 0" end_mask="1, 1, 0" new_axis_mask="0, 0, 1" shrink_axis_mask="0, 0, 0" ellipsis_mask="0, 0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
				<port id="2" precision="I32">
					<dim>3</dim>
				</port>
				<port id="3" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_15:0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="Constant_27157_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2405872" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="Constant_27157" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="tower/strided_slice_16/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_16/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="tower/strided_slice_16/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_16/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="tower/strided_slice_16/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_16/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="tower/strided_slice_16" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 1" new_axis_mask="0, 0" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_16:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Constant_27155_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1, 1" offset="2405870" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Constant_27155" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="tower/mul_11" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_11:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Constant_27156_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 5, 1" offset="2407148" size="10" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Constant_27156" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="tower/sub_10" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub_10:0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="tower/Abs_6" type="Abs" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Abs_6:0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="tower/sub_11" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub_11:0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="tower/Relu_7" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Relu_7:0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="tower/strided_slice_17/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_17/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="tower/strided_slice_17/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_17/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="tower/strided_slice_17/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_17/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="tower/strided_slice_17" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 0" new_axis_mask="0, 1" shrink_axis_mask="0, 0" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_17:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="tower/mul_12" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_12:0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="tower/Reshape_11/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407160" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_11/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="tower/Reshape_11" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_11:0">
					<dim>1</dim>
					<dim>25</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="tower/MatMul_3" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>25</dim>
					<dim>400</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/MatMul_3:0">
					<dim>1</dim>
					<dim>4</dim>
					<dim>25</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="tower/Reshape_12/shape" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2407172" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_12/shape:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="tower/Reshape_12" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>25</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_12:0">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Constant_27158" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="2407024" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="tower/add_12" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_12:0">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="Constant_27159_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1" offset="2407036" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Constant_27159" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="tower/Sqrt_2" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Sqrt_2:0">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="tower/mul_15" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_15:0">
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="tower/Reshape_2/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407136" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_2/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="tower/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_2:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="Constant_27161" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2407024" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="tower/add_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_3:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="tower/Sum/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2405860" size="4" />
			<output>
				<port id="0" precision="I32" names="tower/Sum/reduction_indices:0" />
			</output>
		</layer>
		<layer id="633" name="tower/Sum" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Sum:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="tower/truediv" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/truediv:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="AvgPool_20297" type="AvgPool" version="opset1">
			<data kernel="2, 2" strides="2, 2" pads_begin="0, 0" pads_end="0, 0" exclude-pad="true" auto_pad="valid" rounding_type="floor" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>40</dim>
					<dim>40</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="Constant_20298" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2271616" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="tower/AvgPool" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/AvgPool:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="tower/Reshape_13/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407180" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_13/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="tower/Reshape_13" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_13:0">
					<dim>1</dim>
					<dim>400</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="tower/MatMul_4" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>400</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/MatMul_4:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="tower/strided_slice_19/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_19/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="tower/strided_slice_19/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_19/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="tower/strided_slice_19/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_19/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="tower/strided_slice_19" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 1" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_19:0">
					<dim>1</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="Constant_21554" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2271616" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="tower/trunk/conv_4/Relu" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/trunk/conv_4/Relu:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="tower/Reshape_4/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407192" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_4/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="tower/Reshape_4" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_4:0">
					<dim>1</dim>
					<dim>400</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="tower/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>400</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/MatMul:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="tower/strided_slice_2/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_2/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="tower/strided_slice_2/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_2/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="tower/strided_slice_2/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_2/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="tower/strided_slice_2" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 1" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_2:0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="Transpose_22008" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="Constant_22007" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2271616" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="tower/Square" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Square:0">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="tower/Reshape_5/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407192" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_5/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="tower/Reshape_5" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_5:0">
					<dim>1</dim>
					<dim>400</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="tower/MatMul_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>400</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>400</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/MatMul_1:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="tower/strided_slice_3/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_3/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="tower/strided_slice_3/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_3/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="tower/strided_slice_3/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_3/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="tower/strided_slice_3" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 1" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_3:0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="tower/Square_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Square_1:0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="tower/sub_1" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/sub_1:0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="tower/Relu_2" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="tower/Relu_2:0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="Constant_27162" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="2407204" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="tower/add_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_5:0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="Constant_27163_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1" offset="2407036" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="Constant_27163" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="tower/Sqrt" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Sqrt:0">
					<dim>1</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="Constant_26189" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2407208" size="32" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="Transpose_20250" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="AvgPool_20251" type="AvgPool" version="opset1">
			<data kernel="2, 2" strides="2, 2" pads_begin="0, 0" pads_end="0, 0" exclude-pad="true" auto_pad="valid" rounding_type="floor" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="Constant_27306" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2407240" size="24" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="tower/Reshape_14" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_14:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="Constant_27164" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2407024" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="tower/add_13" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_13:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="tower/Sum_3/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2405860" size="4" />
			<output>
				<port id="0" precision="I32" names="tower/Sum_3/reduction_indices:0" />
			</output>
		</layer>
		<layer id="680" name="tower/Sum_3" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Sum_3:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="tower/truediv_5" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/truediv_5:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="Constant_21922" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2271616" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="tower/trunk/truediv_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/trunk/truediv_1:0">
					<dim>1</dim>
					<dim>10</dim>
					<dim>10</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="tower/Reshape_15/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2407264" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_15/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="tower/Reshape_15" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>10</dim>
					<dim>10</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_15:0,tower/Reshape_17:0">
					<dim>1</dim>
					<dim>100</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="tower/MatMul_5" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/MatMul_5:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="tower/strided_slice_20/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_20/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="tower/strided_slice_20/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_20/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="tower/strided_slice_20/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_20/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="tower/strided_slice_20" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 1" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_20:0">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="Constant_26195" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2407208" size="32" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="Transpose_20231" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="AvgPool_20232" type="AvgPool" version="opset1">
			<data kernel="2, 2" strides="2, 2" pads_begin="0, 0" pads_end="0, 0" exclude-pad="true" auto_pad="valid" rounding_type="floor" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="Constant_27308" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2407240" size="24" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="tower/Reshape_16" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>10</dim>
					<dim>10</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_16:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="Constant_27165" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2407024" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="tower/add_14" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_14:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="tower/Sum_4/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2405860" size="4" />
			<output>
				<port id="0" precision="I32" names="tower/Sum_4/reduction_indices:0" />
			</output>
		</layer>
		<layer id="699" name="tower/Sum_4" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Sum_4:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="tower/truediv_6" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/truediv_6:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="tower/MatMul_6" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/MatMul_6:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="tower/strided_slice_21/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_21/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="tower/strided_slice_21/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_21/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="tower/strided_slice_21/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_21/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="tower/strided_slice_21" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 1" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_21:0">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="Unsqueeze_22561" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1" offset="2407028" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="Transpose_22559" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/mul_16:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="Transpose_20208" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_15:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="AvgPool_20209" type="AvgPool" version="opset1">
			<data kernel="4, 4" strides="4, 4" pads_begin="0, 0" pads_end="0, 0" exclude-pad="true" auto_pad="valid" rounding_type="floor" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="Constant_27310" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="2407280" size="24" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="tower/Reshape_18" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_18:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>25</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="Constant_27166" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1" offset="2407024" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="tower/add_16" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>25</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_16:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>25</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="tower/Sum_5/reduction_indices" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="2405860" size="4" />
			<output>
				<port id="0" precision="I32" names="tower/Sum_5/reduction_indices:0" />
			</output>
		</layer>
		<layer id="715" name="tower/Sum_5" type="ReduceSum" version="opset1">
			<data keep_dims="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>25</dim>
				</port>
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Sum_5:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="tower/truediv_7" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>25</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/truediv_7:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>25</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="Transpose_20181_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="960, 128, 1, 1" offset="2407304" size="245760" />
			<output>
				<port id="0" precision="FP16">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="Transpose_20181" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="Convolution_20182" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="same_upper" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>960</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="Transpose_22012_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 960, 1, 1" offset="2653064" size="1920" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="721" name="Transpose_22012" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="722" name="Transpose_22014" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="Transpose_22016" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="Constant_22015" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="2271616" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="tower/trunk/conv_44/Relu" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/trunk/conv_44/Relu:0">
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="tower/Reshape_19/shape" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="2654984" size="12" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/Reshape_19/shape:0">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="tower/Reshape_19" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
					<dim>960</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Reshape_19:0">
					<dim>1</dim>
					<dim>25</dim>
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="tower/MatMul_7" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>25</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>25</dim>
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/MatMul_7:0">
					<dim>1</dim>
					<dim>1</dim>
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="tower/strided_slice_22/stack" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362688" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_22/stack:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="tower/strided_slice_22/stack_1" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362696" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_22/stack_1:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="tower/strided_slice_22/stack_2" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="2362704" size="8" />
			<rt_info>
				<attribute name="DisablePrecisionConversion" version="0" value="dynamic:f16" />
			</rt_info>
			<output>
				<port id="0" precision="I32" names="tower/strided_slice_22/stack_2:0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="tower/strided_slice_22" type="StridedSlice" version="opset1">
			<data begin_mask="1, 0" end_mask="1, 0" new_axis_mask="0, 0" shrink_axis_mask="0, 1" ellipsis_mask="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>960</dim>
				</port>
				<port id="1" precision="I32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
				<port id="3" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="tower/strided_slice_22:0">
					<dim>1</dim>
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="Constant_27167" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1" offset="2654996" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="tower/add_17" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/add_17:0">
					<dim>1</dim>
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="Constant_27168_compressed" type="Const" version="opset1">
			<data element_type="f16" shape="1, 1" offset="2407036" size="2" />
			<output>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="Constant_27168" type="Convert" version="opset1">
			<data destination_type="f32" />
			<rt_info>
				<attribute name="decompression" version="0" />
			</rt_info>
			<input>
				<port id="0" precision="FP16">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="tower/Sqrt_3" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="tower/Sqrt_3:0">
					<dim>1</dim>
					<dim>960</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="tower/concat_3" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>294</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
				</port>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
				<port id="6" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
				<port id="7" precision="FP32">
					<dim>1</dim>
					<dim>960</dim>
				</port>
			</input>
			<output>
				<port id="8" precision="FP32" names="Identity:0,tower/concat_3:0">
					<dim>1</dim>
					<dim>1706</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Identity:0" type="Result" version="opset1" output_names="Identity:0,tower/concat_3:0">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1706</dim>
				</port>
			</input>
		</layer>
		<layer id="740" name="Identity_1:0" type="Result" version="opset1" output_names="Identity_1:0,tower/mul_17:0">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>100</dim>
					<dim>32</dim>
				</port>
			</input>
		</layer>
		<layer id="741" name="Identity_2:0" type="Result" version="opset1" output_names="Identity_2:0,Sigmoid:0">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>20</dim>
					<dim>20</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="2" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="2" to-port="1" />
		<edge from-layer="2" from-port="2" to-layer="3" to-port="0" />
		<edge from-layer="3" from-port="1" to-layer="6" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="5" to-port="0" />
		<edge from-layer="5" from-port="1" to-layer="6" to-port="1" />
		<edge from-layer="6" from-port="2" to-layer="8" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="421" to-port="0" />
		<edge from-layer="8" from-port="2" to-layer="10" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="13" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="0" />
		<edge from-layer="12" from-port="1" to-layer="13" to-port="1" />
		<edge from-layer="13" from-port="2" to-layer="16" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="15" to-port="0" />
		<edge from-layer="15" from-port="1" to-layer="16" to-port="1" />
		<edge from-layer="16" from-port="2" to-layer="18" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="18" to-port="1" />
		<edge from-layer="18" from-port="2" to-layer="20" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="0" />
		<edge from-layer="22" from-port="1" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="26" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="25" to-port="0" />
		<edge from-layer="25" from-port="1" to-layer="26" to-port="1" />
		<edge from-layer="26" from-port="2" to-layer="27" to-port="0" />
		<edge from-layer="27" from-port="1" to-layer="30" to-port="0" />
		<edge from-layer="28" from-port="0" to-layer="29" to-port="0" />
		<edge from-layer="29" from-port="1" to-layer="30" to-port="1" />
		<edge from-layer="30" from-port="2" to-layer="33" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="0" />
		<edge from-layer="32" from-port="1" to-layer="33" to-port="1" />
		<edge from-layer="33" from-port="2" to-layer="34" to-port="0" />
		<edge from-layer="34" from-port="1" to-layer="37" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="0" />
		<edge from-layer="36" from-port="1" to-layer="37" to-port="1" />
		<edge from-layer="37" from-port="2" to-layer="40" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="39" to-port="0" />
		<edge from-layer="39" from-port="1" to-layer="40" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="41" to-port="0" />
		<edge from-layer="41" from-port="1" to-layer="44" to-port="0" />
		<edge from-layer="41" from-port="1" to-layer="635" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="43" to-port="0" />
		<edge from-layer="43" from-port="1" to-layer="44" to-port="1" />
		<edge from-layer="44" from-port="2" to-layer="47" to-port="0" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="0" />
		<edge from-layer="46" from-port="1" to-layer="47" to-port="1" />
		<edge from-layer="47" from-port="2" to-layer="48" to-port="0" />
		<edge from-layer="48" from-port="1" to-layer="51" to-port="0" />
		<edge from-layer="49" from-port="0" to-layer="50" to-port="0" />
		<edge from-layer="50" from-port="1" to-layer="51" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="54" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="53" to-port="0" />
		<edge from-layer="53" from-port="1" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="55" to-port="0" />
		<edge from-layer="55" from-port="1" to-layer="58" to-port="0" />
		<edge from-layer="55" from-port="1" to-layer="391" to-port="0" />
		<edge from-layer="55" from-port="1" to-layer="646" to-port="0" />
		<edge from-layer="55" from-port="1" to-layer="654" to-port="0" />
		<edge from-layer="55" from-port="1" to-layer="654" to-port="1" />
		<edge from-layer="55" from-port="1" to-layer="370" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="57" to-port="0" />
		<edge from-layer="57" from-port="1" to-layer="58" to-port="1" />
		<edge from-layer="58" from-port="2" to-layer="61" to-port="0" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="0" />
		<edge from-layer="60" from-port="1" to-layer="61" to-port="1" />
		<edge from-layer="61" from-port="2" to-layer="64" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="63" to-port="0" />
		<edge from-layer="63" from-port="1" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="67" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="66" to-port="0" />
		<edge from-layer="66" from-port="1" to-layer="67" to-port="1" />
		<edge from-layer="67" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="68" from-port="1" to-layer="71" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="70" to-port="0" />
		<edge from-layer="70" from-port="1" to-layer="71" to-port="1" />
		<edge from-layer="71" from-port="2" to-layer="74" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="73" to-port="0" />
		<edge from-layer="73" from-port="1" to-layer="74" to-port="1" />
		<edge from-layer="74" from-port="2" to-layer="75" to-port="0" />
		<edge from-layer="75" from-port="1" to-layer="78" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="77" to-port="0" />
		<edge from-layer="77" from-port="1" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="81" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="0" />
		<edge from-layer="80" from-port="1" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="102" to-port="0" />
		<edge from-layer="81" from-port="2" to-layer="84" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="0" />
		<edge from-layer="83" from-port="1" to-layer="84" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="87" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="0" />
		<edge from-layer="86" from-port="1" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="88" from-port="1" to-layer="91" to-port="0" />
		<edge from-layer="89" from-port="0" to-layer="90" to-port="0" />
		<edge from-layer="90" from-port="1" to-layer="91" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="0" />
		<edge from-layer="93" from-port="1" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="95" to-port="0" />
		<edge from-layer="95" from-port="1" to-layer="98" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="0" />
		<edge from-layer="97" from-port="1" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="101" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="0" />
		<edge from-layer="100" from-port="1" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="105" to-port="0" />
		<edge from-layer="102" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="103" from-port="0" to-layer="104" to-port="0" />
		<edge from-layer="104" from-port="1" to-layer="105" to-port="1" />
		<edge from-layer="105" from-port="2" to-layer="108" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="107" to-port="0" />
		<edge from-layer="107" from-port="1" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="109" to-port="0" />
		<edge from-layer="109" from-port="1" to-layer="112" to-port="0" />
		<edge from-layer="110" from-port="0" to-layer="111" to-port="0" />
		<edge from-layer="111" from-port="1" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="115" to-port="0" />
		<edge from-layer="113" from-port="0" to-layer="114" to-port="0" />
		<edge from-layer="114" from-port="1" to-layer="115" to-port="1" />
		<edge from-layer="115" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="116" from-port="1" to-layer="119" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="119" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="122" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="121" to-port="0" />
		<edge from-layer="121" from-port="1" to-layer="122" to-port="1" />
		<edge from-layer="122" from-port="2" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="126" to-port="0" />
		<edge from-layer="123" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="0" />
		<edge from-layer="125" from-port="1" to-layer="126" to-port="1" />
		<edge from-layer="126" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="0" />
		<edge from-layer="128" from-port="1" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="130" to-port="0" />
		<edge from-layer="130" from-port="1" to-layer="133" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="132" to-port="0" />
		<edge from-layer="132" from-port="1" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="0" />
		<edge from-layer="135" from-port="1" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="137" to-port="0" />
		<edge from-layer="137" from-port="1" to-layer="140" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="139" to-port="0" />
		<edge from-layer="139" from-port="1" to-layer="140" to-port="1" />
		<edge from-layer="140" from-port="2" to-layer="143" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="0" />
		<edge from-layer="142" from-port="1" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="144" to-port="1" />
		<edge from-layer="144" from-port="2" to-layer="165" to-port="0" />
		<edge from-layer="144" from-port="2" to-layer="147" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="0" />
		<edge from-layer="146" from-port="1" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="150" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="0" />
		<edge from-layer="149" from-port="1" to-layer="150" to-port="1" />
		<edge from-layer="150" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="151" from-port="1" to-layer="154" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="0" />
		<edge from-layer="153" from-port="1" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="157" to-port="0" />
		<edge from-layer="155" from-port="0" to-layer="156" to-port="0" />
		<edge from-layer="156" from-port="1" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="158" to-port="0" />
		<edge from-layer="158" from-port="1" to-layer="161" to-port="0" />
		<edge from-layer="159" from-port="0" to-layer="160" to-port="0" />
		<edge from-layer="160" from-port="1" to-layer="161" to-port="1" />
		<edge from-layer="161" from-port="2" to-layer="164" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="0" />
		<edge from-layer="163" from-port="1" to-layer="164" to-port="1" />
		<edge from-layer="164" from-port="2" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="165" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="167" to-port="0" />
		<edge from-layer="167" from-port="1" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="0" />
		<edge from-layer="170" from-port="1" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="174" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="173" to-port="0" />
		<edge from-layer="173" from-port="1" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="177" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="176" to-port="0" />
		<edge from-layer="176" from-port="1" to-layer="177" to-port="1" />
		<edge from-layer="177" from-port="2" to-layer="178" to-port="0" />
		<edge from-layer="178" from-port="1" to-layer="181" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="180" to-port="0" />
		<edge from-layer="180" from-port="1" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="184" to-port="0" />
		<edge from-layer="182" from-port="0" to-layer="183" to-port="0" />
		<edge from-layer="183" from-port="1" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="338" to-port="0" />
		<edge from-layer="185" from-port="2" to-layer="188" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="187" to-port="0" />
		<edge from-layer="187" from-port="1" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="191" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="190" to-port="0" />
		<edge from-layer="190" from-port="1" to-layer="191" to-port="1" />
		<edge from-layer="191" from-port="2" to-layer="194" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="197" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="196" to-port="0" />
		<edge from-layer="196" from-port="1" to-layer="197" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="198" from-port="1" to-layer="201" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="200" to-port="0" />
		<edge from-layer="200" from-port="1" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="203" to-port="0" />
		<edge from-layer="203" from-port="1" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="205" to-port="0" />
		<edge from-layer="205" from-port="1" to-layer="208" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="0" />
		<edge from-layer="207" from-port="1" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="211" to-port="0" />
		<edge from-layer="209" from-port="0" to-layer="210" to-port="0" />
		<edge from-layer="210" from-port="1" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="214" to-port="0" />
		<edge from-layer="211" from-port="2" to-layer="238" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="213" to-port="0" />
		<edge from-layer="213" from-port="1" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="217" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="0" />
		<edge from-layer="216" from-port="1" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="220" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="219" to-port="0" />
		<edge from-layer="219" from-port="1" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="2" to-layer="223" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="0" />
		<edge from-layer="222" from-port="1" to-layer="223" to-port="1" />
		<edge from-layer="223" from-port="2" to-layer="224" to-port="0" />
		<edge from-layer="224" from-port="1" to-layer="227" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="0" />
		<edge from-layer="226" from-port="1" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="229" to-port="0" />
		<edge from-layer="229" from-port="1" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="231" to-port="0" />
		<edge from-layer="231" from-port="1" to-layer="234" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="0" />
		<edge from-layer="233" from-port="1" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="237" to-port="0" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="0" />
		<edge from-layer="236" from-port="1" to-layer="237" to-port="1" />
		<edge from-layer="237" from-port="2" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="238" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="240" to-port="0" />
		<edge from-layer="240" from-port="1" to-layer="241" to-port="1" />
		<edge from-layer="241" from-port="2" to-layer="244" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="243" to-port="0" />
		<edge from-layer="243" from-port="1" to-layer="244" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="245" to-port="0" />
		<edge from-layer="245" from-port="1" to-layer="248" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="247" to-port="0" />
		<edge from-layer="247" from-port="1" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="0" />
		<edge from-layer="250" from-port="1" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="252" from-port="1" to-layer="255" to-port="0" />
		<edge from-layer="253" from-port="0" to-layer="254" to-port="0" />
		<edge from-layer="254" from-port="1" to-layer="255" to-port="1" />
		<edge from-layer="255" from-port="2" to-layer="258" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="257" to-port="0" />
		<edge from-layer="257" from-port="1" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="259" to-port="1" />
		<edge from-layer="259" from-port="2" to-layer="280" to-port="0" />
		<edge from-layer="259" from-port="2" to-layer="262" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="0" />
		<edge from-layer="261" from-port="1" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="265" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="264" to-port="0" />
		<edge from-layer="264" from-port="1" to-layer="265" to-port="1" />
		<edge from-layer="265" from-port="2" to-layer="266" to-port="0" />
		<edge from-layer="266" from-port="1" to-layer="269" to-port="0" />
		<edge from-layer="267" from-port="0" to-layer="268" to-port="0" />
		<edge from-layer="268" from-port="1" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="0" />
		<edge from-layer="271" from-port="1" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="273" from-port="1" to-layer="276" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="0" />
		<edge from-layer="275" from-port="1" to-layer="276" to-port="1" />
		<edge from-layer="276" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="0" />
		<edge from-layer="278" from-port="1" to-layer="279" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="301" to-port="0" />
		<edge from-layer="280" from-port="2" to-layer="283" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="0" />
		<edge from-layer="282" from-port="1" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="286" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="285" to-port="0" />
		<edge from-layer="285" from-port="1" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="287" to-port="0" />
		<edge from-layer="287" from-port="1" to-layer="290" to-port="0" />
		<edge from-layer="288" from-port="0" to-layer="289" to-port="0" />
		<edge from-layer="289" from-port="1" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="293" to-port="0" />
		<edge from-layer="291" from-port="0" to-layer="292" to-port="0" />
		<edge from-layer="292" from-port="1" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="294" to-port="0" />
		<edge from-layer="294" from-port="1" to-layer="297" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="296" to-port="0" />
		<edge from-layer="296" from-port="1" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="300" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="299" to-port="0" />
		<edge from-layer="299" from-port="1" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="301" from-port="2" to-layer="322" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="303" to-port="0" />
		<edge from-layer="303" from-port="1" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="0" />
		<edge from-layer="306" from-port="1" to-layer="307" to-port="1" />
		<edge from-layer="307" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="308" from-port="1" to-layer="311" to-port="0" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="0" />
		<edge from-layer="310" from-port="1" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="314" to-port="0" />
		<edge from-layer="312" from-port="0" to-layer="313" to-port="0" />
		<edge from-layer="313" from-port="1" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="315" to-port="0" />
		<edge from-layer="315" from-port="1" to-layer="318" to-port="0" />
		<edge from-layer="316" from-port="0" to-layer="317" to-port="0" />
		<edge from-layer="317" from-port="1" to-layer="318" to-port="1" />
		<edge from-layer="318" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="319" from-port="0" to-layer="320" to-port="0" />
		<edge from-layer="320" from-port="1" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="325" to-port="0" />
		<edge from-layer="322" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="324" to-port="0" />
		<edge from-layer="324" from-port="1" to-layer="325" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="326" from-port="0" to-layer="327" to-port="0" />
		<edge from-layer="327" from-port="1" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="333" to-port="1" />
		<edge from-layer="332" from-port="0" to-layer="333" to-port="2" />
		<edge from-layer="333" from-port="3" to-layer="335" to-port="0" />
		<edge from-layer="334" from-port="0" to-layer="335" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="345" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="337" to-port="0" />
		<edge from-layer="337" from-port="1" to-layer="338" to-port="1" />
		<edge from-layer="338" from-port="2" to-layer="683" to-port="0" />
		<edge from-layer="338" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="0" />
		<edge from-layer="340" from-port="1" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="344" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="343" to-port="0" />
		<edge from-layer="343" from-port="1" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="346" from-port="1" to-layer="349" to-port="0" />
		<edge from-layer="346" from-port="1" to-layer="354" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="0" />
		<edge from-layer="348" from-port="1" to-layer="349" to-port="1" />
		<edge from-layer="349" from-port="2" to-layer="352" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="0" />
		<edge from-layer="351" from-port="1" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="353" to-port="0" />
		<edge from-layer="353" from-port="1" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="354" from-port="2" to-layer="357" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="356" to-port="0" />
		<edge from-layer="356" from-port="1" to-layer="357" to-port="1" />
		<edge from-layer="357" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="358" from-port="0" to-layer="359" to-port="0" />
		<edge from-layer="359" from-port="1" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="365" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="365" to-port="1" />
		<edge from-layer="364" from-port="0" to-layer="365" to-port="2" />
		<edge from-layer="365" from-port="3" to-layer="367" to-port="0" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="0" />
		<edge from-layer="369" from-port="1" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="0" />
		<edge from-layer="372" from-port="1" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="375" to-port="0" />
		<edge from-layer="375" from-port="1" to-layer="378" to-port="0" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="0" />
		<edge from-layer="377" from-port="1" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="381" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="380" to-port="0" />
		<edge from-layer="380" from-port="1" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="1" />
		<edge from-layer="383" from-port="2" to-layer="387" to-port="0" />
		<edge from-layer="383" from-port="2" to-layer="452" to-port="0" />
		<edge from-layer="383" from-port="2" to-layer="447" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="387" to-port="1" />
		<edge from-layer="385" from-port="0" to-layer="387" to-port="2" />
		<edge from-layer="386" from-port="0" to-layer="387" to-port="3" />
		<edge from-layer="387" from-port="4" to-layer="388" to-port="0" />
		<edge from-layer="388" from-port="1" to-layer="741" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="390" to-port="0" />
		<edge from-layer="390" from-port="1" to-layer="391" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="394" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="0" />
		<edge from-layer="393" from-port="1" to-layer="394" to-port="1" />
		<edge from-layer="394" from-port="2" to-layer="395" to-port="0" />
		<edge from-layer="395" from-port="1" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="399" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="0" />
		<edge from-layer="398" from-port="1" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="400" from-port="0" to-layer="401" to-port="0" />
		<edge from-layer="401" from-port="1" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="404" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="1" />
		<edge from-layer="404" from-port="2" to-layer="406" to-port="0" />
		<edge from-layer="405" from-port="0" to-layer="406" to-port="1" />
		<edge from-layer="406" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="406" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="406" from-port="2" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="409" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="411" to-port="0" />
		<edge from-layer="410" from-port="0" to-layer="411" to-port="1" />
		<edge from-layer="411" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="412" from-port="0" to-layer="413" to-port="0" />
		<edge from-layer="413" from-port="1" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="415" to-port="1" />
		<edge from-layer="415" from-port="2" to-layer="740" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="0" />
		<edge from-layer="417" from-port="1" to-layer="531" to-port="0" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="0" />
		<edge from-layer="419" from-port="1" to-layer="442" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="421" to-port="1" />
		<edge from-layer="421" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="422" from-port="0" to-layer="423" to-port="0" />
		<edge from-layer="423" from-port="1" to-layer="424" to-port="1" />
		<edge from-layer="424" from-port="2" to-layer="426" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="428" to-port="0" />
		<edge from-layer="426" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="430" to-port="0" />
		<edge from-layer="429" from-port="0" to-layer="430" to-port="1" />
		<edge from-layer="430" from-port="2" to-layer="434" to-port="0" />
		<edge from-layer="430" from-port="2" to-layer="474" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="434" to-port="1" />
		<edge from-layer="432" from-port="0" to-layer="434" to-port="2" />
		<edge from-layer="433" from-port="0" to-layer="434" to-port="3" />
		<edge from-layer="434" from-port="4" to-layer="437" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="0" />
		<edge from-layer="436" from-port="1" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="0" />
		<edge from-layer="439" from-port="1" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="441" from-port="1" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="443" from-port="1" to-layer="468" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="447" to-port="1" />
		<edge from-layer="445" from-port="0" to-layer="447" to-port="2" />
		<edge from-layer="446" from-port="0" to-layer="447" to-port="3" />
		<edge from-layer="447" from-port="4" to-layer="448" to-port="0" />
		<edge from-layer="448" from-port="1" to-layer="457" to-port="0" />
		<edge from-layer="448" from-port="1" to-layer="692" to-port="0" />
		<edge from-layer="448" from-port="1" to-layer="558" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="450" from-port="0" to-layer="452" to-port="2" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="3" />
		<edge from-layer="452" from-port="4" to-layer="455" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="454" to-port="0" />
		<edge from-layer="454" from-port="1" to-layer="455" to-port="1" />
		<edge from-layer="455" from-port="2" to-layer="456" to-port="0" />
		<edge from-layer="456" from-port="1" to-layer="457" to-port="1" />
		<edge from-layer="457" from-port="2" to-layer="673" to-port="0" />
		<edge from-layer="457" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="457" from-port="2" to-layer="629" to-port="0" />
		<edge from-layer="458" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="459" from-port="0" to-layer="460" to-port="2" />
		<edge from-layer="460" from-port="3" to-layer="462" to-port="0" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="1" />
		<edge from-layer="462" from-port="2" to-layer="464" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="467" to-port="0" />
		<edge from-layer="464" from-port="2" to-layer="466" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="468" to-port="1" />
		<edge from-layer="468" from-port="2" to-layer="523" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="470" to-port="0" />
		<edge from-layer="470" from-port="1" to-layer="495" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="472" from-port="0" to-layer="474" to-port="2" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="3" />
		<edge from-layer="474" from-port="4" to-layer="475" to-port="0" />
		<edge from-layer="474" from-port="4" to-layer="478" to-port="0" />
		<edge from-layer="475" from-port="1" to-layer="477" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="483" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="482" to-port="0" />
		<edge from-layer="482" from-port="1" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="487" to-port="0" />
		<edge from-layer="483" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="487" to-port="1" />
		<edge from-layer="485" from-port="0" to-layer="487" to-port="2" />
		<edge from-layer="486" from-port="0" to-layer="487" to-port="3" />
		<edge from-layer="487" from-port="4" to-layer="490" to-port="0" />
		<edge from-layer="488" from-port="0" to-layer="489" to-port="0" />
		<edge from-layer="489" from-port="1" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="492" to-port="0" />
		<edge from-layer="492" from-port="1" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="494" to-port="0" />
		<edge from-layer="494" from-port="1" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="496" from-port="1" to-layer="500" to-port="0" />
		<edge from-layer="497" from-port="0" to-layer="500" to-port="1" />
		<edge from-layer="498" from-port="0" to-layer="500" to-port="2" />
		<edge from-layer="499" from-port="0" to-layer="500" to-port="3" />
		<edge from-layer="500" from-port="4" to-layer="520" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="502" to-port="0" />
		<edge from-layer="502" from-port="1" to-layer="514" to-port="0" />
		<edge from-layer="503" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="504" from-port="0" to-layer="506" to-port="2" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="3" />
		<edge from-layer="506" from-port="4" to-layer="509" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="0" />
		<edge from-layer="508" from-port="1" to-layer="509" to-port="1" />
		<edge from-layer="509" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="511" to-port="0" />
		<edge from-layer="511" from-port="1" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="513" from-port="1" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="515" to-port="0" />
		<edge from-layer="515" from-port="1" to-layer="519" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="517" from-port="0" to-layer="519" to-port="2" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="3" />
		<edge from-layer="519" from-port="4" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="522" to-port="0" />
		<edge from-layer="521" from-port="0" to-layer="522" to-port="1" />
		<edge from-layer="522" from-port="2" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="525" from-port="2" to-layer="527" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="527" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="528" from-port="0" to-layer="529" to-port="0" />
		<edge from-layer="529" from-port="1" to-layer="530" to-port="1" />
		<edge from-layer="530" from-port="2" to-layer="531" to-port="1" />
		<edge from-layer="531" from-port="2" to-layer="738" to-port="0" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="0" />
		<edge from-layer="533" from-port="1" to-layer="627" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="0" />
		<edge from-layer="535" from-port="1" to-layer="555" to-port="0" />
		<edge from-layer="536" from-port="0" to-layer="539" to-port="1" />
		<edge from-layer="537" from-port="0" to-layer="539" to-port="2" />
		<edge from-layer="538" from-port="0" to-layer="539" to-port="3" />
		<edge from-layer="539" from-port="4" to-layer="541" to-port="0" />
		<edge from-layer="540" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="570" to-port="0" />
		<edge from-layer="543" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="547" to-port="1" />
		<edge from-layer="545" from-port="0" to-layer="547" to-port="2" />
		<edge from-layer="546" from-port="0" to-layer="547" to-port="3" />
		<edge from-layer="547" from-port="4" to-layer="550" to-port="0" />
		<edge from-layer="548" from-port="0" to-layer="549" to-port="0" />
		<edge from-layer="549" from-port="1" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="552" to-port="0" />
		<edge from-layer="552" from-port="1" to-layer="553" to-port="1" />
		<edge from-layer="553" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="554" from-port="1" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="556" to-port="0" />
		<edge from-layer="556" from-port="1" to-layer="564" to-port="0" />
		<edge from-layer="557" from-port="0" to-layer="558" to-port="1" />
		<edge from-layer="558" from-port="2" to-layer="560" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="562" to-port="0" />
		<edge from-layer="560" from-port="2" to-layer="563" to-port="0" />
		<edge from-layer="561" from-port="0" to-layer="562" to-port="1" />
		<edge from-layer="562" from-port="2" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="566" to-port="0" />
		<edge from-layer="566" from-port="1" to-layer="591" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="570" to-port="1" />
		<edge from-layer="568" from-port="0" to-layer="570" to-port="2" />
		<edge from-layer="569" from-port="0" to-layer="570" to-port="3" />
		<edge from-layer="570" from-port="4" to-layer="571" to-port="0" />
		<edge from-layer="570" from-port="4" to-layer="574" to-port="0" />
		<edge from-layer="571" from-port="1" to-layer="573" to-port="0" />
		<edge from-layer="572" from-port="0" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="576" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="579" to-port="0" />
		<edge from-layer="577" from-port="0" to-layer="578" to-port="0" />
		<edge from-layer="578" from-port="1" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="602" to-port="0" />
		<edge from-layer="579" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="580" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="581" from-port="0" to-layer="583" to-port="2" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="3" />
		<edge from-layer="583" from-port="4" to-layer="586" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="585" to-port="0" />
		<edge from-layer="585" from-port="1" to-layer="586" to-port="1" />
		<edge from-layer="586" from-port="2" to-layer="589" to-port="0" />
		<edge from-layer="587" from-port="0" to-layer="588" to-port="0" />
		<edge from-layer="588" from-port="1" to-layer="589" to-port="1" />
		<edge from-layer="589" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="590" from-port="1" to-layer="591" to-port="1" />
		<edge from-layer="591" from-port="2" to-layer="592" to-port="0" />
		<edge from-layer="592" from-port="1" to-layer="596" to-port="0" />
		<edge from-layer="593" from-port="0" to-layer="596" to-port="1" />
		<edge from-layer="594" from-port="0" to-layer="596" to-port="2" />
		<edge from-layer="595" from-port="0" to-layer="596" to-port="3" />
		<edge from-layer="596" from-port="4" to-layer="616" to-port="0" />
		<edge from-layer="597" from-port="0" to-layer="598" to-port="0" />
		<edge from-layer="598" from-port="1" to-layer="610" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="600" from-port="0" to-layer="602" to-port="2" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="3" />
		<edge from-layer="602" from-port="4" to-layer="605" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="604" to-port="0" />
		<edge from-layer="604" from-port="1" to-layer="605" to-port="1" />
		<edge from-layer="605" from-port="2" to-layer="608" to-port="0" />
		<edge from-layer="606" from-port="0" to-layer="607" to-port="0" />
		<edge from-layer="607" from-port="1" to-layer="608" to-port="1" />
		<edge from-layer="608" from-port="2" to-layer="609" to-port="0" />
		<edge from-layer="609" from-port="1" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="611" to-port="0" />
		<edge from-layer="611" from-port="1" to-layer="615" to-port="0" />
		<edge from-layer="612" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="613" from-port="0" to-layer="615" to-port="2" />
		<edge from-layer="614" from-port="0" to-layer="615" to-port="3" />
		<edge from-layer="615" from-port="4" to-layer="616" to-port="1" />
		<edge from-layer="616" from-port="2" to-layer="618" to-port="0" />
		<edge from-layer="617" from-port="0" to-layer="618" to-port="1" />
		<edge from-layer="618" from-port="2" to-layer="619" to-port="1" />
		<edge from-layer="619" from-port="2" to-layer="621" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="621" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="623" to-port="0" />
		<edge from-layer="622" from-port="0" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="624" from-port="0" to-layer="625" to-port="0" />
		<edge from-layer="625" from-port="1" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="627" to-port="1" />
		<edge from-layer="627" from-port="2" to-layer="738" to-port="1" />
		<edge from-layer="628" from-port="0" to-layer="629" to-port="1" />
		<edge from-layer="629" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="631" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="632" from-port="0" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="634" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="634" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="634" from-port="2" to-layer="659" to-port="0" />
		<edge from-layer="635" from-port="1" to-layer="637" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="639" from-port="2" to-layer="640" to-port="1" />
		<edge from-layer="640" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="641" from-port="0" to-layer="644" to-port="1" />
		<edge from-layer="642" from-port="0" to-layer="644" to-port="2" />
		<edge from-layer="643" from-port="0" to-layer="644" to-port="3" />
		<edge from-layer="644" from-port="4" to-layer="738" to-port="2" />
		<edge from-layer="645" from-port="0" to-layer="646" to-port="1" />
		<edge from-layer="646" from-port="2" to-layer="648" to-port="0" />
		<edge from-layer="647" from-port="0" to-layer="648" to-port="1" />
		<edge from-layer="648" from-port="2" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="650" from-port="0" to-layer="653" to-port="1" />
		<edge from-layer="651" from-port="0" to-layer="653" to-port="2" />
		<edge from-layer="652" from-port="0" to-layer="653" to-port="3" />
		<edge from-layer="653" from-port="4" to-layer="664" to-port="0" />
		<edge from-layer="653" from-port="4" to-layer="664" to-port="1" />
		<edge from-layer="653" from-port="4" to-layer="738" to-port="3" />
		<edge from-layer="654" from-port="2" to-layer="656" to-port="0" />
		<edge from-layer="655" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="658" to-port="0" />
		<edge from-layer="657" from-port="0" to-layer="658" to-port="1" />
		<edge from-layer="658" from-port="2" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="663" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="663" to-port="1" />
		<edge from-layer="661" from-port="0" to-layer="663" to-port="2" />
		<edge from-layer="662" from-port="0" to-layer="663" to-port="3" />
		<edge from-layer="663" from-port="4" to-layer="665" to-port="0" />
		<edge from-layer="664" from-port="2" to-layer="665" to-port="1" />
		<edge from-layer="665" from-port="2" to-layer="666" to-port="0" />
		<edge from-layer="666" from-port="1" to-layer="668" to-port="0" />
		<edge from-layer="667" from-port="0" to-layer="668" to-port="1" />
		<edge from-layer="668" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="669" from-port="0" to-layer="670" to-port="0" />
		<edge from-layer="670" from-port="1" to-layer="671" to-port="1" />
		<edge from-layer="671" from-port="2" to-layer="738" to-port="4" />
		<edge from-layer="672" from-port="0" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="708" to-port="0" />
		<edge from-layer="673" from-port="2" to-layer="674" to-port="0" />
		<edge from-layer="674" from-port="1" to-layer="676" to-port="0" />
		<edge from-layer="675" from-port="0" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="680" to-port="0" />
		<edge from-layer="678" from-port="2" to-layer="681" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="686" to-port="0" />
		<edge from-layer="682" from-port="0" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="685" to-port="0" />
		<edge from-layer="684" from-port="0" to-layer="685" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="701" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="686" to-port="1" />
		<edge from-layer="686" from-port="2" to-layer="690" to-port="0" />
		<edge from-layer="687" from-port="0" to-layer="690" to-port="1" />
		<edge from-layer="688" from-port="0" to-layer="690" to-port="2" />
		<edge from-layer="689" from-port="0" to-layer="690" to-port="3" />
		<edge from-layer="690" from-port="4" to-layer="738" to-port="5" />
		<edge from-layer="691" from-port="0" to-layer="692" to-port="1" />
		<edge from-layer="692" from-port="2" to-layer="693" to-port="0" />
		<edge from-layer="692" from-port="2" to-layer="707" to-port="1" />
		<edge from-layer="693" from-port="1" to-layer="695" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="697" to-port="0" />
		<edge from-layer="696" from-port="0" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="699" to-port="0" />
		<edge from-layer="697" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="698" from-port="0" to-layer="699" to-port="1" />
		<edge from-layer="699" from-port="2" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="701" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="705" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="705" to-port="2" />
		<edge from-layer="704" from-port="0" to-layer="705" to-port="3" />
		<edge from-layer="705" from-port="4" to-layer="738" to-port="6" />
		<edge from-layer="706" from-port="0" to-layer="707" to-port="0" />
		<edge from-layer="707" from-port="2" to-layer="708" to-port="1" />
		<edge from-layer="708" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="709" from-port="1" to-layer="711" to-port="0" />
		<edge from-layer="710" from-port="0" to-layer="711" to-port="1" />
		<edge from-layer="711" from-port="2" to-layer="713" to-port="0" />
		<edge from-layer="712" from-port="0" to-layer="713" to-port="1" />
		<edge from-layer="713" from-port="2" to-layer="715" to-port="0" />
		<edge from-layer="713" from-port="2" to-layer="716" to-port="0" />
		<edge from-layer="714" from-port="0" to-layer="715" to-port="1" />
		<edge from-layer="715" from-port="2" to-layer="716" to-port="1" />
		<edge from-layer="716" from-port="2" to-layer="728" to-port="0" />
		<edge from-layer="717" from-port="0" to-layer="718" to-port="0" />
		<edge from-layer="718" from-port="1" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="721" to-port="0" />
		<edge from-layer="721" from-port="1" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="723" to-port="0" />
		<edge from-layer="723" from-port="1" to-layer="725" to-port="0" />
		<edge from-layer="724" from-port="0" to-layer="725" to-port="1" />
		<edge from-layer="725" from-port="2" to-layer="727" to-port="0" />
		<edge from-layer="726" from-port="0" to-layer="727" to-port="1" />
		<edge from-layer="727" from-port="2" to-layer="728" to-port="1" />
		<edge from-layer="728" from-port="2" to-layer="732" to-port="0" />
		<edge from-layer="729" from-port="0" to-layer="732" to-port="1" />
		<edge from-layer="730" from-port="0" to-layer="732" to-port="2" />
		<edge from-layer="731" from-port="0" to-layer="732" to-port="3" />
		<edge from-layer="732" from-port="4" to-layer="734" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="734" to-port="1" />
		<edge from-layer="734" from-port="2" to-layer="737" to-port="0" />
		<edge from-layer="735" from-port="0" to-layer="736" to-port="0" />
		<edge from-layer="736" from-port="1" to-layer="737" to-port="1" />
		<edge from-layer="737" from-port="2" to-layer="738" to-port="7" />
		<edge from-layer="738" from-port="8" to-layer="739" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<conversion_parameters>
			<framework value="tf" />
			<is_python_object value="True" />
		</conversion_parameters>
	</rt_info>
</net>
